// From keys to a stance and a push: walking, jumping, ducking.
#include "game/core/costume.hpp"
#include "game/core/physics.hpp"
#include "game/player/steps.hpp"
#include "game/traps/web.hpp"

namespace whipcrack {
namespace {

constexpr int walking_push = 3;
constexpr int jumping_push = -4;

void read_keys(Play& play, const Entity& hero) {
    Player& player = play.player;
    Intent& intent = player.intent;
    const bool digging = hero.sprite == Sprite::TunnelAttackL && !player.grip;
    const bool may_jump = player.frames_to_jump <= 0 && !digging;
    if (!may_jump) --player.frames_to_jump;
    intent = {.left = play.down(Action::Left),
              .right = play.down(Action::Right),
              .up = play.down(Action::Up),
              .down = play.down(Action::Down),
              .jump = may_jump && play.down(Action::Jump),
              .jump_pressed = may_jump && play.pressed(Action::Jump),
              .jump_released = may_jump && play.released(Action::Jump),
              .attack = play.down(Action::Attack),
              .attack_pressed = play.pressed(Action::Attack),
              .attack_released = play.released(Action::Attack),
              .item_pressed = play.pressed(Action::Item)};
    player.frames_left_held = intent.left ? player.frames_left_held + 1 : 0;
    player.frames_right_held = intent.right ? player.frames_right_held + 1 : 0;

    // Holding attack runs too, after a moment.
    const bool runs_by_attack = intent.attack && !player.swinging;
    intent.running = play.down(Action::Run) || runs_by_attack;
    if (play.down(Action::Run)) player.frames_run_held = 100;
    if (runs_by_attack) ++player.frames_run_held;
    if (!intent.running || (!intent.left && !intent.right)) player.frames_run_held = 0;
}

Surroundings survey(Play& play, const Entity& hero) {
    const Contacts walls = play.contacts_of(hero);
    const auto block_at = [&](Facing side) {
        return play.crossing(Kind::LooseBlock, line_beside(hero, side)) != nullptr;
    };
    return {.walls = walls,
            .block_left = walls.left && block_at(Facing::Left),
            .block_right = walls.right && block_at(Facing::Right),
            .on_platform = play.crossing(Kind::Platform, line_below(hero)) != nullptr,
            .in_platform = play.covering(Kind::Platform, area_of_bounds(hero)) != nullptr,
            .at_ladder = at_ladder(play, hero),
            .water_overhead = play.liquid_crosses(line_above(hero)),
            .on_ice = play.block_at(Kind::Ice, hero.x, hero.y + 8),
            .start = {hero.x, hero.y}};
}

void walk(Play& play, const Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    // A tap too short to walk still nudges him.
    if (play.released(Action::Left) && negligible(hero.vx)) player.push_x -= 0.5_r;
    if (play.released(Action::Right) && negligible(hero.vx)) player.push_x += 0.5_r;
    if (intent.left == intent.right) return;

    const Facing side = intent.left ? Facing::Left : Facing::Right;
    // quirk(flying-start): a block on the left spares a walk to the right its wait.
    const bool under_way =
        intent.left ? player.frames_left_held > 2 : player.frames_right_held > 2 || around.block_left;
    if (by_side(side, around.block_left, around.block_right)) {
        if (player.on_ground() && player.stance != Stance::Ducking) {
            player.push_x += sign(side);
            player.frames_pushing += 10;
        }
    } else if (under_way && (player.facing == side || negligible(hero.vx))) {
        player.push_x += walking_push * sign(side);
    }
    player.facing = side;
}

void land_or_fall(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    const bool supported = around.walls.bottom || (around.on_platform && !around.in_platform);
    if (player.in_air()) player.push_y += player.gravity_in_effect;
    if (supported && player.in_air() && hero.vy >= 0) {
        hero.vy = player.push_y = 0;
        player.stance = Stance::Running;
    }
    if (supported && !around.in_platform) hero.vy = 0;
    if (!supported && player.on_ground()) {
        player.stance = Stance::Falling;
        player.push_y += player.gravity;
        player.may_fly = true;
        if (play.run.has(Gear::Gloves)) player.frames_to_hang = 5;
    }
    if (around.walls.top && player.stance == Stance::Jumping) hero.vy = abs(hero.vy * 0.3_r);
    if (around.wall(player.facing)) hero.vx = 0;
}

void start_jump(Player& player, Stance stance) {
    player.stance = stance;
    player.jump_let_go = false;
    player.frames_jumping = 0;
}

/// Out of a web, or up through water.
void kick_free(Player& player, Entity& hero) {
    player.push_y += jumping_push;
    player.push_x += hero.vx / 2;
    player.gravity = 1;
    hero.vy -= 3;
    start_jump(player, Stance::Jumping);
}

void fire_jetpack(Player& player, Entity& hero) {
    player.push_y -= 2;
    player.gravity = 0;
    hero.vy = -1;
    --player.jetpack_fuel;
    if (hero.frames_left(player_timer::jetpack_spark) < 1) hero.start_timer(player_timer::jetpack_spark, 3);
    start_jump(player, Stance::Jumping);
}

void leap(Play& play, const Entity& hero) {
    Player& player = play.player;
    player.push_y += jumping_push;
    player.push_x += abs(hero.vx) > 3 ? hero.vx * 2 : hero.vx / 2;
    if (play.run.has(Gear::Jordans)) {
        player.push_y *= 3;
        player.top_push_y = 12;
        player.gravity = 0.5_r;
    } else if (play.run.has(Gear::SpringShoes)) {
        player.push_y *= 1.5_r;
    } else {
        player.top_push_y = 6;
        player.gravity = 1;
    }
    play.sound(Sound::Jump);
    player.frames_pushing = 0;
    start_jump(player, Stance::Falling);
}

void jump(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    if (intent.jump_released && player.in_air()) {
        player.may_fly = true;
    } else if (player.on_ground()) {
        set_cape_open(play, false);
        player.may_fly = false;
    }

    const bool flying = player.may_fly && player.in_air();
    if (intent.jump_pressed && play.at(Kind::Web, hero.x, hero.y) != nullptr) {
        if (Web* const web = as<Web>(play.met_at(Kind::Web, hero, hero.x, hero.y))) web->strength -= 1;
        kick_free(player, hero);
    } else if (intent.jump_pressed && around.water_overhead) {
        kick_free(player, hero);
    } else if (intent.jump_pressed && flying && play.run.has(Gear::Cape)) {
        set_cape_open(play, !cape_is_open(play));
    } else if (intent.jump && flying && play.run.has(Gear::Jetpack) && player.jetpack_fuel > 0) {
        fire_jetpack(player, hero);
    } else if (intent.jump_pressed && player.on_ground() && player.frames_falling == 0) {
        leap(play, hero);
    }

    // Gravity comes on over ten frames, or at once when the key is let go.
    if (!intent.jump) player.jump_let_go = true;
    player.frames_jumping =
        player.jump_let_go ? Player::jump_frames : std::min(player.frames_jumping + 1, Player::jump_frames);
    player.gravity_in_effect = Real(player.frames_jumping) / Player::jump_frames * player.gravity;
}

void look_up(Player& player, const Entity& hero, const Surroundings& around) {
    const bool still = hero.vx == 0 && player.push_x == 0;
    if (player.intent.up && player.on_ground() && !around.at_ladder && still) player.stance = Stance::LookingUp;
    if (!player.intent.up && player.stance == Stance::LookingUp) player.stance = Stance::Standing;
}

void duck(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    if (player.intent.down && player.on_ground() && !player.swinging) {
        if (around.walls.bottom) player.stance = Stance::Ducking;
        else if (around.on_platform) step_down_from_platform(play, hero);
    }
    if (!player.intent.down && player.stance == Stance::Ducking) {
        player.stance = Stance::Standing;
        hero.vx = player.push_x = 0;
    }
}

void settle_stance(Player& player, Entity& hero) {
    if (player.stance == Stance::Running && hero.vx == 0 && player.push_x == 0) player.stance = Stance::Standing;
    if (player.stance == Stance::Standing && player.push_x != 0) player.stance = Stance::Running;
    if (player.in_air() && hero.vy < 0) player.stance = Stance::Jumping;
    const bool dropping = player.in_air() && hero.vy > 0;
    if (dropping) player.stance = Stance::Falling;
    hero.bounds = dropping ? Bounds{-5, -6, 5, 8} : Bounds{-5, -8, 5, 8};
}

}  // namespace

void obey_keys(Play& play, Entity& hero) {
    Player& player = play.player;
    player.bounced = false;
    read_keys(play, hero);
    const Surroundings around = survey(play, hero);
    player.under_ceiling = around.walls.top;

    if (player.stance != Stance::Climbing && player.stance != Stance::Hanging) walk(play, hero, around);
    climb(play, hero, around);
    land_or_fall(play, hero, around);
    jump(play, hero, around);
    look_up(player, hero, around);
    catch_ledge(play, hero, around);
    hang(play, hero);
    duck(play, hero, around);
    settle_stance(player, hero);
    catch_ladder(play, hero);
    travel(play, hero, around);
    strike_pose(play, hero);
}

}  // namespace whipcrack
