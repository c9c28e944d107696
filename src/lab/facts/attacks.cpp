#include "lab/facts/attacks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "catalog/ids.hpp"
#include "game/core/species.hpp"

namespace whipcrack {
namespace {

constexpr auto attacks = std::to_array<Attack>({
    {"Whip", Delivery::Swing, Kind::Whip},
    {"Wind-up", Delivery::WindUp, Kind::WindUp},
    {"Machete", Delivery::Swing, Kind::Whip, Kind::Machete},
    {"Mattock", Delivery::Swing, Kind::Whip, Kind::Mattock},
    {"Stomp", Delivery::Drop, Kind::Hero, Kind::None, 5},
    {"Spike Shoes", Delivery::Drop, Kind::Hero, Kind::None, 5, 1, true},
    {"Rock", Delivery::Shot, Kind::Rock, Kind::Rock},
    {"Arrow", Delivery::Shot, Kind::Arrow, Kind::Bow, 20, 40},
    {"Pistol", Delivery::Shot, Kind::Bullet, Kind::Pistol},
    {"Shotgun", Delivery::Shot, Kind::Bullet, Kind::Shotgun},
    {"Bomb", Delivery::Blast, Kind::Explosion},
    {"Web Cannon", Delivery::Shot, Kind::WebBall, Kind::WebCannon, 8},
    {"Sceptre", Delivery::Shot, Kind::SceptreWave, Kind::Sceptre, 60},
    {"Teleporter", Delivery::Warp, Kind::Hero, Kind::Teleporter, 2},
    {"Spikes", Delivery::Hazard, Kind::Spikes},
    {"Lava", Delivery::Hazard, Kind::Lava},
});

/// The plainest comes first.
std::vector<Spot> spots_for(Delivery delivery) {
    switch (delivery) {
        case Delivery::Swing:
        case Delivery::WindUp: return {{10}, {6}, {10, 4}, {10, 8}, {.gap = 10, .from_ledge = true}};
        case Delivery::Shot: return {{20}, {20, 4}, {20, 8}, {10}, {10, 4}, {10, 8}};
        case Delivery::Warp: return {{64}, {80}, {96}, {112}, {128}};
        case Delivery::Hazard: return {{64, 32}, {64, 16}, {64}};
        case Delivery::Drop: return {{80}, {80, 8}, {.gap = 80, .angry = true}};
        default: return {{80}};
    }
}

bool is_stunned(const Sample& sample) { return sample.status == "Stunned" || sample.status == "Thrown"; }

Real path_length(std::span<const Sample> samples) {
    Real length = 0;
    for (std::size_t frame = 1; frame < samples.size(); ++frame)
        length +=
            abs(samples[frame].at.x - samples[frame - 1].at.x) + abs(samples[frame].at.y - samples[frame - 1].at.y);
    return length;
}

bool is_webbed(const Attack& attack, const AttackTrial& trial) {
    const auto frames = static_cast<std::size_t>(attack.frames_watched);
    return attack.striker == Kind::WebBall && std::min(trial.attacked.size(), trial.left_alone.size()) >= frames &&
           2 * path_length(std::span(trial.attacked).last(frames)) <
               path_length(std::span(trial.left_alone).last(frames));
}

/// Whatever also befalls the target when it is left alone is not the attack's doing.
AttackResult compare(const Attack& attack, Kind target, const AttackTrial& trial) {
    AttackResult result;
    bool thrown_up = false;
    for (std::size_t frame = 0; frame < std::min(trial.attacked.size(), trial.left_alone.size()); ++frame) {
        const Sample& with = trial.attacked[frame];
        const Sample& without = trial.left_alone[frame];
        if (without.gone) break;
        const int damage = without.hit_points - with.hit_points;
        if (damage > result.damage) ++result.hits;
        result.damage = std::max(result.damage, damage);
        result.hurts_him = with.he_is_hurt;
        result.kills_him = with.he_is_dead;
        if (with.gone || (with.hit_points <= 0 && damage > 0)) {
            // The others take all that it has.
            const bool counts = attack.delivery != Delivery::Hazard && attack.delivery != Delivery::Warp;
            return {.damage = counts ? result.damage : 0,
                    .hits = counts ? result.hits : 0,
                    .killed = !with.melted && !with.he_is_paid,
                    .melted = with.melted,
                    .collected = with.he_is_paid};
        }
        result.stunned |= is_stunned(with) && !is_stunned(without);
        result.angered |= target == Kind::Shopkeeper && with.status == "Attacking" && without.status == "Idle";
        result.knocked_back |= thrown_up && with.at.y < without.at.y;
        thrown_up |= frame < 3 && with.vy <= -2 && without.vy > -2 && attack.striker != Kind::WebBall;
    }
    result.webbed = is_webbed(attack, trial);
    return result;
}

}  // namespace

std::span<const Attack> all_attacks() { return attacks; }

std::vector<Kind> all_targets() {
    std::vector<Kind> targets;
    constexpr std::array twins{Kind::HangingSpider, Kind::HangingGiantSpider, Kind::Challenger};
    for (std::size_t index = 0; index < kind_count; ++index)
        if (const auto kind = static_cast<Kind>(index);
            find_species(kind) != nullptr && std::ranges::count(twins, kind) == 0)
            targets.push_back(kind);
    std::ranges::stable_sort(targets, {}, [](Kind kind) { return species_of(kind).tallied.value_or(Tallied::Count); });
    targets.insert(targets.end(), {Kind::Damsel, Kind::Ghost});
    return targets;
}

AttackResult try_attack(Arena& arena, const Attack& attack, Kind target) {
    std::optional<AttackResult> harmless;
    for (const Spot& spot : spots_for(attack.delivery)) {
        const auto trial = arena.run(attack, target, spot);
        if (!trial || trial->left_alone.front().gone) continue;
        AttackResult result = compare(attack, target, *trial);
        if (result.harms()) {
            result.only_at_head = spot.from_ledge && harmless;
            result.only_when_angry = spot.angry;
            return result;
        }
        if (!harmless || *harmless == AttackResult{}) harmless = result;
    }
    if (!harmless) throw std::logic_error(fmt::format("the staged {} misses the {}", attack.name, id_of(target)));
    return *harmless;
}

std::string in_words(const AttackResult& result) {
    std::vector<std::string> parts;
    if (result.damage > 0)
        parts.push_back(result.hits > 1 ? fmt::format("{} damage in {} hits", result.damage, result.hits)
                                        : fmt::format("{} damage", result.damage));
    for (const auto& [happened, words] : {std::pair{result.killed, "killed"},
                                          {result.melted, "melted"},
                                          {result.collected, "collected"},
                                          {result.stunned, "stunned"},
                                          {result.knocked_back && !result.stunned, "knocked back"},
                                          {result.webbed, "webbed"},
                                          {result.angered, "angered"},
                                          {result.hurts_him && !result.kills_him, "hurts the player"},
                                          {result.kills_him, "kills the player"},
                                          {result.only_at_head, "only at its head"},
                                          {result.only_when_angry, "only when angry"}})
        if (happened) parts.emplace_back(words);
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace whipcrack
