#include "search/pilgrimage.hpp"

#include "game/core/costume.hpp"
#include "game/world/census.hpp"

namespace whipcrack::search {
namespace {

constexpr int tomb_lords_level = 13;
constexpr int golden_doors_level = 14;

template <Kind Wanted>
bool is_there(const World& world) {
    return find_anywhere(world, Wanted) != nullptr;
}

bool has_ankh(const World& world) { return world.run.has(Gear::Ankh) || kind_held(world) == Kind::Ankh; }
bool has_hedjet(const World& world) { return world.run.has(Gear::Hedjet); }
bool has_sceptre(const World& world) { return kind_held(world) == Kind::Sceptre; }

/// Near enough for it to be awake, and still enough for a bomb to stay at his feet.
bool stands_by_moai(const World& world) {
    const Entity* const moai = find_anywhere(world, Kind::Moai);
    const Entity& hero = world.hero();
    return moai != nullptr && world.player.on_ground() && abs(hero.vx) < 1 &&
           length(moai->x + 24 - hero.x, moai->y + 24 - hero.y) < 96;
}

bool has_lost_ankh_or_bombs(const World& world) { return !has_ankh(world) || world.run.bombs == 0; }
bool has_lost_sceptre(const World& world) {
    return !has_sceptre(world) && !is_exiting(world) && !is_there<Kind::GoldenExit>(world);
}

constexpr Errand take_ankh{Kind::Ankh, has_ankh};
constexpr Errand reach_moai{Kind::Moai, stands_by_moai};
constexpr Errand take_hedjet{Kind::Hedjet, has_hedjet};
constexpr Errand fell_tomb_lord{Kind::TombLord, is_there<Kind::Sceptre>, 25};
constexpr Errand take_sceptre{Kind::Sceptre, has_sceptre};
constexpr Errand open_golden_door{Kind::GoldDoor, is_there<Kind::GoldenExit>};

Aim aim_at(const Errand& errand, bool (*is_spoilt)(const World&) = nullptr) {
    return {.is_door = false, .errand = &errand, .is_spoilt = is_spoilt};
}

Aim aim_by_moai(const World& world, const Entity& moai) {
    if (world.run.has(Gear::Ankh)) return aim_at(reach_moai, has_lost_ankh_or_bombs);
    if (!has_hedjet(world)) return aim_at(take_hedjet);
    return {.tile = tile_of(moai) + 1 + (2 * tile_down)};
}

Aim aim_in_temple(const World& world) {
    if (const Entity* door = find_anywhere(world, Kind::GoldenExit)) return {.tile = tile_of(*door)};
    if (world.run.level > golden_doors_level) return {};
    if (!has_sceptre(world)) return aim_at(is_there<Kind::Sceptre>(world) ? take_sceptre : fell_tomb_lord);
    if (world.run.level == golden_doors_level) return aim_at(open_golden_door, has_lost_sceptre);
    return {.is_spoilt = has_lost_sceptre};
}

}  // namespace

Aim aim_towards_city(const World& world) {
    if (world.run.level >= tomb_lords_level) return aim_in_temple(world);
    if (const Entity* moai = find_anywhere(world, Kind::Moai)) return aim_by_moai(world, *moai);
    if (const Entity* door = find_anywhere(world, Kind::MarketExit)) return {.tile = tile_of(*door)};
    if (has_ankh(world)) return {.is_spoilt = has_lost_ankh_or_bombs};
    return world.level.black_market ? aim_at(take_ankh) : Aim{};
}

Keys rite_due(const World& world) {
    constexpr std::size_t frames_to_die_and_rise = 150;
    if (!world.run.has(Gear::Ankh) || !stands_by_moai(world)) return {};
    Keys keys(frames_to_die_and_rise, held_key::down);
    keys[2] |= held_key::bomb;
    return keys;
}

bool is_on_course_for_city(const World& world) {
    const Run& run = world.run;
    if (run.level > golden_doors_level) return run.city_of_gold || run.level > golden_doors_level + 1;
    if (run.level == golden_doors_level) return has_hedjet(world) && has_sceptre(world);
    if (run.level == tomb_lords_level) return has_hedjet(world) && is_there<Kind::TombLord>(world);
    if (has_hedjet(world)) return true;
    if (has_ankh(world)) return run.bombs > 0 && (!run.made_moai || is_there<Kind::Moai>(world));
    if (run.made_black_market) return run.bombs > 0 && world.level.black_market;
    return run.level < 8 && run.bombs > 1 && run.made_market_entrance == is_there<Kind::MarketExit>(world);
}

}  // namespace whipcrack::search
