// Ladders, ropes and ledges.
#include "game/core/physics.hpp"
#include "game/items/bow.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

Entity* rung_at(Play& play, Real x, Real y) {
    Entity* const ladder = play.at(Kind::Ladder, x, y);
    return ladder != nullptr ? ladder : play.at(Kind::LadderTop, x, y);
}

void hold_still(Player& player, Entity& hero) {
    hero.set_velocity(0, 0);
    player.push_x = player.push_y = 0;
}

/// Says whether he was near enough to its middle.
bool mount(Player& player, Entity& hero, const Entity& ladder) {
    if (abs(hero.x - (ladder.x + 8)) >= 4) return false;
    hero.x = ladder.x + 8;
    hold_still(player, hero);
    player.stance = Stance::Climbing;
    return true;
}

/// Says whether there is a rung to go on to.
bool haul(Play& play, Entity& hero, int direction) {
    if (rung_at(play, hero.x, hero.y + (8 * direction)) == nullptr) return false;
    play.player.push_y += 0.6_r * direction;
    if (hero.frames_left(player_timer::climbing_sound) < 1) hero.start_timer(player_timer::climbing_sound, 8);
    return true;
}

void start_hanging(Player& player, Entity& hero) {
    player.stance = Stance::Hanging;
    hero.vy = player.push_y = player.gravity = 0;
}

void align_to_ledge(Entity& hero) { hero.move_to(snapped(hero.x, 1), snapped(hero.y, 8)); }

bool finds_handhold(Play& play, const Entity& hero, Facing side) {
    const Real x = hero.x + (9 * sign(side));
    if (!play.solid_at(x, hero.y - 5) && !play.solid_at(x, hero.y - 6)) return false;
    if (play.run.has(Gear::Gloves) && hero.vy > 0) return true;
    if (play.at(Kind::Tree, x, hero.y - 5) != nullptr || play.at(Kind::Tree, x, hero.y - 6) != nullptr) return true;
    return !play.solid_at(x, hero.y - 9) && !play.solid_at(hero.x, hero.y + 9);
}

bool finds_stuck_arrow(Play& play, const Entity& hero) {
    const auto arrow_at = [&](int down) { return play.at(Kind::Arrow, hero.x, hero.y + down) != nullptr; };
    return (arrow_at(-5) || arrow_at(-6)) && !arrow_at(-9) && !arrow_at(9) &&
           as<Arrow>(*play.nearest(Kind::Arrow, hero.x, hero.y - 5)).stuck;
}

void let_go(Player& player, int frames_to_hang) {
    player.gravity = 1;
    player.stance = Stance::Falling;
    player.push_y -= 1;
    player.frames_to_hang = frames_to_hang;
}

}  // namespace

void climb(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    if (player.stance != Stance::Climbing) {
        if (player.frames_to_climb > 0) --player.frames_to_climb;
        return;
    }
    set_cape_open(play, false);
    player.may_fly = false;
    player.frames_to_climb = 10;
    if (const Entity* ladder = play.at(Kind::Ladder, hero.x, hero.y)) hero.x = ladder->x + 8;
    if (intent.left || intent.right) player.facing = intent.left ? Facing::Left : Facing::Right;

    if (intent.up) {
        haul(play, hero, -1);
    } else if (intent.down) {
        if (!haul(play, hero, 1)) player.stance = Stance::Falling;
        if (around.walls.bottom) player.stance = Stance::Standing;
    }
    if (intent.jump_pressed && !player.swinging) {
        hero.vx = intent.left || intent.right ? 4 * sign(player.facing) : 0;
        player.push_y -= 4;
        player.stance = Stance::Jumping;
        player.jump_let_go = false;
        player.frames_jumping = 0;
        player.frames_to_climb = 5;
    }
}

void catch_ledge(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    if (around.walls.top || player.frames_to_hang > 0 || hero.y <= 16 || player.on_ground()) return;
    // quirk(two-faced-grab): with both keys down, the ledge may be behind the player, who lets go at once.
    for (const Facing side : {Facing::Right, Facing::Left}) {
        if (!player.intent.towards(side) || !around.wall(side) || !finds_handhold(play, hero, side)) continue;
        start_hanging(player, hero);
        align_to_ledge(hero);
        return;
    }
    if (player.stance == Stance::Falling && finds_stuck_arrow(play, hero)) start_hanging(player, hero);
}

void hang(Play& play, Entity& hero) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    if (player.frames_to_hang > 0) --player.frames_to_hang;
    if (player.stance != Stance::Hanging) {
        player.gravity = 1;
        return;
    }
    set_cape_open(play, false);
    player.may_fly = false;
    if (intent.jump_pressed && intent.down) {
        let_go(player, play.run.has(Gear::Gloves) ? 10 : 5);
    } else if (intent.jump_pressed && intent.towards(opposite(player.facing))) {
        let_go(player, 3);
    } else if (intent.jump_pressed) {
        player.gravity = 1;
        player.stance = Stance::Jumping;
        player.push_y -= 4;
        player.frames_to_hang = 3;
        hero.x -= 2 * sign(player.facing);
    }
    // This also catches him as he jumps, having just stepped back, and adds to the jump.
    if (!wall_at(play, hero, player.facing, 2)) let_go(player, 4);
}

/// quirk(platform-landing): this also forgets a fall that has just ended.
void step_down_from_platform(Play& play, Entity& hero) {
    Player& player = play.player;
    player.frames_falling = 0;
    if (const Entity* ladder = play.met_at(Kind::Ladder, hero, hero.x, hero.y + 16)) {
        mount(player, hero, *ladder);
    } else {
        hero.y += 1;
        player.stance = Stance::Falling;
        player.push_y += player.gravity;
    }
}

void catch_ladder(Play& play, Entity& hero) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    if (player.frames_to_climb > 0 || (!intent.up && !intent.down)) return;
    const bool at_rung = rung_at(play, hero.x, hero.y) != nullptr;
    const bool reaches_up =
        intent.up && (at_rung || (player.in_air() && play.at(Kind::Ladder, hero.x, hero.y - 8) != nullptr));
    const bool reaches_down = intent.down && at_rung && player.on_ground() && hero.vx == 0 &&
                              play.at(Kind::LadderTop, hero.x, hero.y + 9) != nullptr;
    if (!reaches_up && !reaches_down) return;
    const Entity* ladder = play.met_at(Kind::Ladder, hero, hero.x, hero.y - 8);
    // quirk(rope-pulls-under): a piece of rope is half as long as one of ladder, so this is too low.
    if (ladder != nullptr && mount(player, hero, *ladder) && rung_at(play, hero.x, hero.y) == nullptr)
        hero.y = ladder->y + 14;
}

/// quirk(blind-swing): nothing asks whether there is room below.
void finish_flip(Play& play, Entity& hero) {
    Player& player = play.player;
    hero.y += 16;
    align_to_ledge(hero);
    hold_still(player, hero);
    player.gravity = 0;
    if (const Entity* rung = rung_at(play, hero.x + (8 * sign(player.facing)), hero.y)) {
        player.stance = Stance::Climbing;
        hero.x = rung->x + 8;
    } else {
        player.stance = Stance::Hanging;
        hero.x += by_side(player.facing, -5, 6);
        player.facing = opposite(player.facing);
    }
}

}  // namespace whipcrack
