#include "game/screens/records.hpp"

#include <algorithm>
#include <functional>

namespace whipcrack {
namespace {

constexpr int weight_of(Challenge challenge) {
    return challenge == Challenge::Sun ? 10000 : challenge == Challenge::Moon ? 100 : 1;
}

void store(World& world, const ByEnum<Record, int>& records) {
    for (std::size_t place = 0; place < world.high_scores.size(); ++place)
        world.high_scores[place] =
            std::max(static_cast<double>(records.values[place]) + offset_of(static_cast<Record>(place)), 0.0);
    std::ranges::sort(world.high_scores, std::greater{});
}

void take_up_tunnels(World& world) {
    world.career.odd_tunnel = record_of(world, Record::OddTunnel);
    world.career.even_tunnel = record_of(world, Record::EvenTunnel);
}

}  // namespace

int record_of(const World& world, Record record) {
    constexpr double largest = 2e9;
    return floored(
        std::clamp(world.high_scores[static_cast<std::size_t>(record)] - offset_of(record), -largest, largest));
}

int best_at(const World& world, Challenge challenge) {
    return record_of(world, Record::Challenges) / weight_of(challenge) % 100;
}

void update_records(Play& play, Outcome outcome) {
    World& world = play.world;
    Career& career = world.career;
    if (!career.keeps_score) return;
    ByEnum<Record, int> records;
    for (std::size_t place = 0; place < records.values.size(); ++place)
        records.values[place] = record_of(world, static_cast<Record>(place));
    const auto beat = [&](Record record, int value) {
        records[record] = value;
        career.just_beaten[record] = true;
    };
    const Run& run = play.run;
    for (const auto& [record, value] :
         {std::pair{Record::Money, run.money}, {Record::Kills, run.kills}, {Record::Saves, run.damsels_saved}})
        if (value > records[record]) beat(record, value);
    const int seconds = run.ticks / 1000;
    if (outcome == Outcome::Win && !career.used_shortcut &&
        (seconds < records[Record::Seconds] || records[Record::Seconds] == 0))
        beat(Record::Seconds, seconds);
    if (outcome != Outcome::Challenge) {
        ++records[Record::Plays];
        ++records[outcome == Outcome::Win ? Record::Wins : Record::Deaths];
    }
    records[Record::OddTunnel] = career.odd_tunnel;
    records[Record::EvenTunnel] = career.even_tunnel;
    for (const Challenge challenge : {Challenge::Sun, Challenge::Moon, Challenge::Stars}) {
        const int gain = career.challenge_scores[challenge] - best_at(world, challenge);
        if (gain <= 0) continue;
        records[Record::Challenges] += gain * weight_of(challenge);
        world.screens.challenge.is_record = true;
    }
    store(world, records);
}

void reset_records(World& world) {
    ByEnum<Record, int> records;
    records[Record::OddTunnel] = tunnel_prices[0] + 1;
    records[Record::EvenTunnel] = tunnel_prices[1] + 1;
    store(world, records);
    take_up_tunnels(world);
}

void open_records(World& world) {
    take_up_tunnels(world);
    for (int place = 0; place < static_cast<int>(Record::Challenges); ++place)
        if (record_of(world, static_cast<Record>(place)) > 0) return;
    reset_records(world);
    world.career.first_time = true;
}

}  // namespace whipcrack
