#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "game/world/census.hpp"
#include "hunt.hpp"
#include "quirk_hunt/footpath.hpp"
#include "search/explore.hpp"
#include "search/quest.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

constexpr std::int64_t frames_in_a_search = 200'000;
constexpr std::array area_names{"mines", "jungle", "ice", "temple", "olmec"};

struct Verdicts {
    int count = 0;
    int searched = 0;
    std::vector<std::string> unsolved;  ///< As SEED:LEVEL.
};

search::Chart without(search::Chart chart, const World& world, Kind family) {
    each_entity(world, [&](const Entity& it, auto /*count*/) {
        if (it.is(family)) chart.marks.at(static_cast<std::size_t>(search::tile_of(it))) &= ~search::Chart::Wall;
    });
    return chart;
}

/// It names what is in the way, if that was put there after the rooms were laid.
std::string_view verdict_on(const World& world) {
    constexpr auto suspects = std::to_array<std::pair<Kind, std::string_view>>(
        {{Kind::SpearTrapTop, "totem"}, {Kind::Grave, "grave"}, {Kind::Tree, "tree"}});
    // Thin ice gives way underfoot.
    const search::Chart chart = without(search::Chart(world, {}), world, Kind::ThinIce);
    const int entrance = search::tile_of_player(world);
    const Footpath path = footpath_from(chart, entrance);
    if (path != Footpath::Walled) return path == Footpath::Open ? "open" : "too-high";
    for (const auto& [family, name] : suspects)
        if (footpath_from(without(chart, world, family), entrance) != Footpath::Walled) return name;
    return "walled";
}

std::optional<search::Keys> search_on_foot(const World& world, const Content& content) {
    const search::Aim aim{.is_spoilt = [](const World& now) { return now.run.bombs > 0 || now.run.ropes > 0; }};
    return search::explore(world, content, aim, 0,
                           [](const search::Exploring& so_far) { return so_far.frames_played < frames_in_a_search; });
}

}  // namespace

void hunt_exits(const Pack& pack, const Hunt& hunt, int searches) {
    const Content content{&pack, {}};
    const auto world = std::make_unique_for_overwrite<World>();
    std::map<std::pair<std::string_view, std::string_view>, Verdicts> by_area_and_verdict;
    for (int seed = hunt.first_seed; seed < hunt.first_seed + hunt.seeds; ++seed) {
        Setup setup = setup_for_level(seed, hunt.level_for(seed, 15));
        setup.overrides.insert(setup.overrides.end(), {{"bombs", "0"}, {"ropes", "0"}});
        start(*world, content, setup);
        const std::string_view area = area_names.at(static_cast<std::size_t>(area_of(setup.level)));
        const std::string_view verdict = verdict_on(*world);
        Verdicts& verdicts = by_area_and_verdict[{area, verdict}];
        if (++verdicts.count > searches) continue;
        ++verdicts.searched;
        if (const auto way = search_on_foot(*world, content); !way) {
            verdicts.unsolved.push_back(fmt::format("{}:{}", seed, setup.level));
        } else if (verdict != "open") {
            const search::Quest quest{&pack, {.setup = setup}};
            write_file(hunt.out / fmt::format("{}-{}.txt", verdict, seed), format_replay(quest.replay_of({}, *way)));
        }
    }
    for (const auto& [name, verdicts] : by_area_and_verdict)
        fmt::print("{:7} {:9} {:7} levels, {} searched, {} unsolved {}\n", name.first, name.second, verdicts.count,
                   verdicts.searched, verdicts.unsolved.size(), fmt::join(verdicts.unsolved, " "));
}

}  // namespace whipcrack
