// The Temple's traps and monsters, the Tomb Lord with the Sceptre on its first level, and the golden door on its
// second.
#include "game/items/item.hpp"
#include "game/levels/population.hpp"

namespace whipcrack {
namespace {

constexpr auto guards = std::to_array<Chance>({{40, Kind::Caveman}, {40, Kind::Hawkman}, {60, Kind::SmashTrap}});

/// quirk(gold-door-anywhere): nothing else is asked, so it can stand in lava.
bool has_room_for_door(Play& play, const Body& block) { return block.y > 32 && !is_covered(play, block); }

void raise_golden_door(Play& play, Body& block, bool& door_to_come) {
    play.spawn(Kind::GoldDoor, block.x, block.y - 16);
    block.invincible = true;
    door_to_come = false;
}

void maybe_add_temple_totem(Play& play, Body& block) {
    const Real x = block.x;
    const Real y = block.y;
    if (!suits_totem(play, block) || is_on_seam(x) || play.solid_at(x, y - 32) ||
        play.at(Kind::Lava, x, y - 16) != nullptr)
        return;
    const bool plugs_a_shaft = play.solid_at(x - 16, y - 32) && play.solid_at(x + 16, y - 32);
    if (play.random.one_in(12) && distance_to_entrance(play, block) > 64 && !plugs_a_shaft) raise_totem(play, block);
}

void add_guard(Play& play, const Body& block, bool& lord_to_come) {
    const Real x = block.x;
    const Real y = block.y;
    if (is_near_start(play, block) || y <= 16 || is_covered(play, block) ||
        play.at(Kind::Monster, x, y - 16) != nullptr)
        return;
    if (play.random.one_in(40) && lord_to_come && !play.solid_within(x, y - 32, x + 32, y - 1)) {
        play.spawn(Kind::TombLord, x, y - 32);
        lord_to_come = false;
    } else if (const Kind guard = draw_lot(play, guards); guard != Kind::None) {
        play.spawn(guard == Kind::SmashTrap && play.level.dark ? Kind::SmashTrapLit : guard, x, y - 16);
    }
}

}  // namespace

void populate_temple(Play& play) {
    Run& run = play.run;
    bool lord_to_come = run.level == 13 || play.random.one_in(4);
    bool door_to_come = run.level == 14;
    play.each_body(Kind::Solid, [&](Body& block) {
        maybe_add_scenery(play, block, Background::Statues);
        if (play.level.plan.shop_at(block.x, block.y)) return;
        if (!door_to_come || !has_room_for_door(play, block)) maybe_add_temple_totem(play, block);
        else if (play.random.one_in(run.golden_door_odds)) raise_golden_door(play, block, door_to_come);
        else --run.golden_door_odds;
        if (has_room_below(play, block)) maybe_hang_scarab(play, block);
        add_guard(play, block, lord_to_come);
        scatter_loot(play, block);
    });
    if (door_to_come)
        play.each_body(Kind::Solid, [&](Body& block) {
            if (door_to_come && has_room_for_door(play, block)) raise_golden_door(play, block, door_to_come);
        });
    // quirk(worthless-blocks): from here on none of them leaves rubble, or gold in the City of Gold.
    play.each_body(Kind::Block, [&](Body& block) {
        block.leaves_no_rubble = true;
        maybe_make_arrow_trap(play, block, 3);
    });
}

}  // namespace whipcrack
