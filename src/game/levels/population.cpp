// The Mines' monsters, arrow traps, and the locked chest with its key.
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

bool has_room_below(Play& play, const Body& block) {
    const auto is_clear = [&](int down) {
        return !play.solid_at(block.x, block.y + down) && play.at(Kind::Water, block.x, block.y + down) == nullptr;
    };
    return block.y < play.world.room_height - 64 && is_clear(16) && is_clear(32) &&
           play.at(Kind::Enemy, block.x, block.y + 16) == nullptr;
}

Kind roll_hanger(Play& play, const Body& block, bool giant_to_come) {
    if (play.random.one_in(40) && giant_to_come && !play.solid_at(block.x + 16, block.y + 16) &&
        !play.solid_at(block.x + 16, block.y + 32))
        return Kind::GiantSpiderHang;
    if (play.random.one_in(60) && play.level.dark) return Kind::Lamp;
    if (play.random.one_in(40) && play.level.dark) return Kind::Scarab;
    if (play.random.one_in(60)) return Kind::Bat;
    return play.random.one_in(80) ? Kind::SpiderHang : Kind::None;
}

void add_monsters(Play& play, const Body& block, bool& giant_to_come) {
    if (has_room_below(play, block)) {
        const Kind hanger = roll_hanger(play, block, giant_to_come);
        if (hanger != Kind::None) play.spawn(hanger, block.x, block.y + 16);
        if (hanger == Kind::GiantSpiderHang) giant_to_come = false;
    }
    if (play.solid_at(block.x, block.y - 16)) return;
    if (play.random.one_in(60)) play.spawn(Kind::Snake, block.x, block.y - 16);
    else if (play.random.one_in(800)) play.spawn(Kind::Caveman, block.x, block.y - 16);
}

void put_chest_by_exit(Play& play, const Actor& exit) {
    // For the right side, the original looks at the door's own tile.
    const auto is_clear = [&](Real x) {
        return !play.solid_at(x, exit.y) && play.at(Kind::Treasure, x, exit.y + 15) == nullptr &&
               play.at(Kind::Chest, x, exit.y + 8) == nullptr && play.at(Kind::Spikes, x, exit.y + 8) == nullptr;
    };
    play.spawn(Kind::LockedChest, exit.x + (is_clear(exit.x - 8) ? -8 : is_clear(exit.x + 8) ? 24 : 8), exit.y + 8);
}

/// It takes the place of some treasure that lies in the open. Says whether there was any.
bool hide_key(Play& play) {
    for (int pass = 1; pass <= 8; ++pass) {
        for (Actor& treasure : play.each(Kind::Treasure)) {
            if ((pass < 8 && !play.random.one_in(8)) || play.solid_at(treasure.x, treasure.y)) continue;
            play.spawn(Kind::Key, treasure.x, treasure.kind == Kind::GoldBars ? treasure.y + 4 : treasure.y);
            play.destroy(treasure);
            return true;
        }
    }
    return false;
}

void maybe_make_arrow_trap(Play& play, Body& block) {
    const Real x = block.x;
    const Real y = block.y;
    if (play.level.plan.shop_at(x, y) || !play.random.one_in(4)) return;
    if (const Actor* entrance = play.first(Kind::Entrance)) {
        const Real distance = length(entrance->x - x, entrance->y - y);
        if (distance <= 48 || (y == entrance->y && distance < 144)) return;
    }
    if (play.solid_at(x + 16, y) && !play.solid_within(x - 32, y, x - 1, y + 15))
        play.spawn(play.level.dark ? Kind::ArrowTrapLeftLit : Kind::ArrowTrapLeft, x, y);
    else if (play.solid_at(x - 16, y) && !play.solid_within(x + 16, y, x + 48, y + 15))
        play.spawn(play.level.dark ? Kind::ArrowTrapRightLit : Kind::ArrowTrapRight, x, y);
    else return;
    play.destroy(block);
}

void leave_flares(Play& play) {
    for (const Actor& door : play.each(Kind::Entrance)) {
        const int aside = !play.solid_at(door.x - 16, door.y) ? -16 : !play.solid_at(door.x + 16, door.y) ? 16 : 0;
        play.spawn(Kind::FlareCrate, door.x + aside + 8, door.y + 8);
    }
}

}  // namespace

void populate(Play& play, bool hide_udjat_eye) {
    const Plan& plan = play.level.plan;
    int chest_odds = hide_udjat_eye ? 8 : 0;
    bool giant_to_come = play.random.one_in(6);
    play.each_solid(Kind::Solid, [&](const Body& block) {
        if (plan.shop_at(block.x, block.y) || block.y <= 16) return;
        if (!block.is(Kind::SacAltarLeft)) scatter_loot(play, block, chest_odds);
        if (section_at(block.x, block.y - 16) != plan.start) add_monsters(play, block, giant_to_come);
    });
    if (const Actor* exit = play.first(Kind::Exit); exit != nullptr && chest_odds > 0) put_chest_by_exit(play, *exit);
    if (play.exists(Kind::LockedChest) && hide_key(play)) play.run.made_udjat_eye = true;
    play.each_solid(Kind::Block, [&](Body& block) { maybe_make_arrow_trap(play, block); });
    if (play.level.dark) leave_flares(play);
    play.level.solids_leave_no_rubble = false;
}

}  // namespace whipcrack
