#include "formats/save/totals.hpp"

#include <string_view>
#include <utility>

#include "game/world/statistics.hpp"

namespace whipcrack {
namespace {

constexpr auto deeds = std::to_array<std::pair<std::string_view, int Statistics::*>>({
    {"crates.opened", &Statistics::crates_opened},
    {"chests.opened", &Statistics::chests_opened},
    {"idols.grabbed", &Statistics::idols_grabbed},
    {"idols.sold", &Statistics::idols_sold},
    {"damsels.grabbed", &Statistics::damsels_grabbed},
    {"kisses.bought", &Statistics::kisses_bought},
    {"damsels.bought", &Statistics::damsels_bought},
    {"damsels.saved", &Statistics::damsels_saved},
    {"damsels.killed", &Statistics::damsels_killed},
    {"items.bought", &Statistics::items_bought},
    {"items.stolen", &Statistics::items_stolen},
    {"dice.played", &Statistics::dice_games_played},
    {"dice.won", &Statistics::dice_games_won},
    {"dice.lost", &Statistics::dice_games_lost},
});

constexpr auto causes = std::to_array<std::pair<std::string_view, Cause>>({
    {"bat", Cause::Bat},
    {"snake", Cause::Snake},
    {"spider", Cause::Spider},
    {"giant-spider", Cause::GiantSpider},
    {"caveman", Cause::Caveman},
    {"skeleton", Cause::Skeleton},
    {"zombie", Cause::Zombie},
    {"vampire", Cause::Vampire},
    {"frog", Cause::Frog},
    {"fire-frog", Cause::FireFrog},
    {"mantrap", Cause::Mantrap},
    {"piranha", Cause::Piranha},
    {"megamouth", Cause::Megamouth},
    {"yeti", Cause::Yeti},
    {"yeti-king", Cause::YetiKing},
    {"alien", Cause::Alien},
    {"ufo", Cause::Ufo},
    {"alien-boss", Cause::AlienBoss},
    {"hawkman", Cause::Hawkman},
    {"shopkeeper", Cause::Shopkeeper},
    {"tomb-lord", Cause::TombLord},
    {"magma-man", Cause::MagmaMan},
    {"olmec", Cause::Olmec},
    {"ghost", Cause::Ghost},
    {"rock", Cause::Rock},
    {"explosion", Cause::Explosion},
    {"crushed", Cause::Crushed},
    {"fall", Cause::Fall},
    {"spikes", Cause::Spikes},
    {"boulder", Cause::Boulder},
    {"arrow-trap", Cause::Arrow},
    {"spear-trap", Cause::Spear},
    {"smash-trap", Cause::SmashTrap},
    {"ceiling-trap", Cause::CeilingTrap},
    {"pit", Cause::Pit},
    {"lava", Cause::Lava},
});

/// Calls `take` with the two parts of each number's name, and its value.
template <class Take>
void list_totals(const Statistics& statistics, Take take) {
    for (const auto& [name, count] : deeds) take("", name, statistics.*count);
    for (std::size_t i = 0; i < statistics.deaths_by_level.size(); ++i)
        take("deaths.level-", std::to_string(i + 1), statistics.deaths_by_level[i]);
    for (const auto& [name, cause] : causes) take("deaths.", name, statistics.deaths[cause]);
    for (const auto& [name, cause] : causes) {
        if (cause != Cause::MagmaMan) take("kills.", name, statistics.kills[cause]);
        if (cause == Cause::Frog) take("kills.", "monkey", statistics.monkeys_killed);
        if (cause == Cause::Olmec) break;
    }
}

}  // namespace

Totals totals_of(const Statistics& statistics) {
    Totals totals{};
    std::size_t next = 0;
    list_totals(statistics, [&](std::string_view, std::string_view, int value) { totals.at(next++) = value; });
    return totals;
}

const std::string& total_name(std::size_t index) {
    static const auto names = [] {
        std::array<std::string, std::tuple_size_v<Totals>> all;
        std::size_t next = 0;
        list_totals({}, [&](std::string_view group, std::string_view name, int) {
            all.at(next++) = std::string(group).append(name);
        });
        return all;
    }();
    return names.at(index);
}

}  // namespace whipcrack
