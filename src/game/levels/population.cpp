#include "game/levels/population.hpp"

#include "game/core/depths.hpp"

namespace whipcrack {
namespace {

void leave_flares(Play& play) {
    for (const Entity& door : play.each(Kind::Entrance)) {
        const int aside = !play.solid_at(door.x - 16, door.y) ? -16 : !play.solid_at(door.x + 16, door.y) ? 16 : 0;
        play.spawn(Kind::FlareCrate, door.x + aside + 8, door.y + 8);
    }
}

}  // namespace

void populate(Play& play, Secrets secrets) {
    switch (play.run.area) {
        case Area::Mines: populate_mines(play, secrets.udjat_eye); break;
        case Area::Jungle: populate_jungle(play, secrets.market_entrance); break;
        case Area::Ice: populate_ice(play); break;
        case Area::Temple: populate_temple(play); break;
        case Area::Olmec: break;
    }
    if (play.level.dark) leave_flares(play);
    play.level.solids_leave_no_rubble = false;
}

bool has_room_below(Play& play, const Body& block) {
    const auto is_clear = [&](int down) {
        return !play.solid_at(block.x, block.y + down) && !play.liquid_at(block.x, block.y + down);
    };
    return block.y < play.world.room_height - 64 && is_clear(16) && is_clear(32);
}

Real distance_to_entrance(Play& play, const Body& block) {
    const Entity* entrance = play.first(Kind::Entrance);
    return entrance != nullptr ? length(entrance->x - block.x, entrance->y - block.y) : 1000000;
}

bool suits_totem(Play& play, const Body& block) {
    const Real x = block.x;
    const Real y = block.y;
    return block.kind != Kind::Tree && !block.is(Kind::KaliAltar) && y != 0 && !is_covered(play, block) &&
           play.solid_at(x, y + 16) && (!play.solid_at(x - 16, y) || !play.solid_at(x + 16, y)) &&
           play.within(Kind::Monster, x, y - 16, x + 15, y - 1) == nullptr;
}

void raise_totem(Play& play, Body& block) {
    play.spawn(Kind::SpearTrapBottom, block.x, block.y);
    play.spawn(play.level.dark ? Kind::SpearTrapLit : Kind::SpearTrapTop, block.x, block.y - 16);
    block.leaves_no_rubble = true;
    play.destroy(block);
}

void maybe_make_arrow_trap(Play& play, Body& block, int odds) {
    const Real x = block.x;
    const Real y = block.y;
    if (play.level.plan.shop_at(x, y) || !play.random.one_in(odds)) return;
    const Real distance = distance_to_entrance(play, block);
    if (distance <= 48 || (distance < 144 && y == play.first(Kind::Entrance)->y)) return;
    if (play.solid_at(x + 16, y) && !play.solid_within(x - 32, y, x - 1, y + 15))
        play.spawn(play.level.dark ? Kind::ArrowTrapLeftLit : Kind::ArrowTrapLeft, x, y);
    else if (play.solid_at(x - 16, y) && !play.solid_within(x + 16, y, x + 48, y + 15))
        play.spawn(play.level.dark ? Kind::ArrowTrapRightLit : Kind::ArrowTrapRight, x, y);
    else return;
    play.destroy(block);
}

void maybe_add_scenery(Play& play, const Body& block, Background sheet) {
    if (play.random.one_in(100) && !is_covered(play, block))
        play.add_decal(sheet, {0, 0, 16, 48}, block.x, block.y - 32, depth::scenery);
}

bool maybe_hang_scarab(Play& play, const Body& block) {
    if (!play.random.one_in(40) || !play.level.dark) return false;
    play.spawn(Kind::Scarab, block.x, block.y + 16);
    return true;
}

}  // namespace whipcrack
