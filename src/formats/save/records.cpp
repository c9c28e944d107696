#include "formats/save/records.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace whipcrack {
namespace {

/// The original keeps its table sorted, so it adds millions to each number to hold it in its place.
constexpr HighScores offsets{9e6, 8e6, 7e6, 6e6, 5e6, 4e6, 3e6, 2e6, 1e6, 0};
constexpr std::array plain_numbers{&Records::money, &Records::seconds, &Records::kills, &Records::saves,
                                   &Records::plays, &Records::wins,    &Records::deaths};
constexpr std::size_t odd_tunnel = 7;  ///< What is owed for the first shortcut, and later for the third.
constexpr std::size_t even_tunnel = 8;
constexpr std::size_t rooms = 9;
constexpr int second_shortcut_unasked = 200'001;

constexpr std::array bests{&Records::money, &Records::kills, &Records::saves,
                           &Records::sun,   &Records::moon,  &Records::stars};
constexpr std::array counts{&Records::plays, &Records::wins, &Records::deaths};

std::pair<int, int> digging(const Records& records) { return {records.shortcuts, -records.owed}; }

/// Only the button in the scores room takes anything away.
bool was_reset(const Records& before, const Records& after) {
    const auto fell = [&](int Records::* number) { return after.*number < before.*number; };
    return std::ranges::any_of(bests, fell) || std::ranges::any_of(counts, fell) || digging(after) < digging(before);
}

}  // namespace

Records records_of(const HighScores& scores) {
    if (scores == HighScores{}) return {};
    const auto number = [&](std::size_t place) {
        const double most = place == 0 ? largest_money_record : largest_record;
        return static_cast<int>(std::clamp(scores[place] - offsets[place], 0.0, most));
    };
    Records records{.first_time = false};
    for (std::size_t place = 0; place < plain_numbers.size(); ++place) records.*plain_numbers[place] = number(place);
    records.sun = number(rooms) / 10'000;
    records.moon = number(rooms) / 100 % 100;
    records.stars = number(rooms) % 100;
    records.shortcuts = (number(even_tunnel) == 0 ? 2 : 0) + (number(odd_tunnel) == 0 ? 1 : 0);
    records.owed = number(records.shortcuts == 1 ? even_tunnel : odd_tunnel);
    return records;
}

HighScores high_scores_of(const Records& records) {
    if (records == Records{}) return {};
    HighScores scores = offsets;
    for (std::size_t place = 0; place < plain_numbers.size(); ++place) scores[place] += records.*plain_numbers[place];
    scores[rooms] += records.sun * 10'000 + records.moon * 100 + records.stars;
    if (records.shortcuts == 0) scores[even_tunnel] += second_shortcut_unasked;
    if (records.shortcuts < most_shortcuts)
        scores[records.shortcuts == 1 ? even_tunnel : odd_tunnel] += std::max(records.owed, 1);
    return scores;
}

Records merged(const Records& saved, const Records& before, const Records& after) {
    if (was_reset(before, after)) return after;
    // What this game left alone stays as saved, so that it cannot undo a reset or an edit made elsewhere.
    Records result = saved;
    result.first_time = saved.first_time && after.first_time;
    for (const auto best : bests)
        if (after.*best != before.*best) result.*best = std::max(saved.*best, after.*best);
    for (const auto count : counts)
        result.*count = std::min(saved.*count + after.*count - before.*count, largest_record);
    if (after.seconds != before.seconds && (saved.seconds == 0 || after.seconds < saved.seconds))
        result.seconds = after.seconds;
    if (digging(after) > std::max(digging(before), digging(saved)))
        std::tie(result.shortcuts, result.owed) = std::tie(after.shortcuts, after.owed);
    return result;
}

Records best_of(const Records& one, const Records& other) {
    Records result = digging(other) > digging(one) ? other : one;
    result.first_time = one.first_time && other.first_time;
    for (const auto best : bests) result.*best = std::max(one.*best, other.*best);
    for (const auto count : counts) result.*count = std::max(one.*count, other.*count);
    const auto [faster, slower] = std::minmax(one.seconds, other.seconds);
    result.seconds = faster > 0 ? faster : slower;
    return result;
}

std::vector<std::string_view> unlocks(const Records& records) {
    const bool rich = records.money >= 200'000;
    const bool fast = records.seconds > 0 && records.seconds <= 600;
    const bool deadly = records.kills >= 120;
    const bool gallant = records.saves >= 8;
    const auto all = std::to_array<std::pair<bool, std::string_view>>({
        {records.shortcuts >= 1, "the shortcut to level 5"},
        {records.shortcuts >= 2, "the shortcut to level 9"},
        {records.shortcuts >= 3, "the shortcut to level 13"},
        {rich, "the Sun room"},
        {fast, "the Moon room"},
        {deadly, "the Stars room"},
        {gallant, "playing as the Damsel"},
        {rich && fast && deadly && gallant, "playing as the Tunnel Man"},
    });
    std::vector<std::string_view> open;
    for (const auto& [is_open, name] : all)
        if (is_open) open.push_back(name);
    return open;
}

}  // namespace whipcrack
