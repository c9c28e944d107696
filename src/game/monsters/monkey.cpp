// The Monkey climbs vines, leaps onto him, and trips or robs him. It throws whatever it finds lying about.
#include "game/monsters/monkey.hpp"

#include "game/core/harm.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/handling.hpp"
#include "game/items/rope.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/touch.hpp"
#include "game/monsters/walking.hpp"

namespace whipcrack {
namespace {

constexpr int noticing_distance = 64;

constexpr Species monkey_species{.hit_points = 1,
                                 .bounds = {4, 6, 12, 16},
                                 .image_speed = 0.4_r,
                                 .tallied = Tallied::Monkey,
                                 .stomp = {8, 4, 2, Rounding::Flat},
                                 .bite = 0,
                                 .tile = 'm'};

void create_monkey(Play& play, Monkey& monkey) {
    create_monster(play, monkey);
    monkey.facing = roll_facing(play);
    monkey.swimming = play.liquid_at(monkey.x, monkey.y);
}

void leap_as_monkey(Play& play, Monkey& monkey, Facing facing, std::int8_t frames_to_climb) {
    switch_to(monkey, Monkey::Hopping);
    monkey.facing = facing;
    monkey.set_velocity(3 * sign(facing), -play.random.roll(2, 4));
    monkey.frames_to_climb = frames_to_climb;
}

void climb_vine(Play& play, Monkey& monkey, Real distance) {
    bool& up = monkey.climbs_up;
    monkey.set_velocity(0, up ? -1 : 1);
    if (play.at(Kind::Vine, monkey.x + 8, up ? monkey.y : monkey.y + 22) == nullptr) {
        up = !up;
        switch_to(monkey, Monkey::Hanging);
        monkey.frames_to_go = play.random.roll(10, 40);
    }
    if (distance < noticing_distance && play.hero().y > monkey.y)
        leap_as_monkey(play, monkey, facing_towards(play.hero().x, monkey.x), 30);
}

void trip_player(Play& play) {
    play.hero().set_velocity(3 * sign(play.player.facing), -3);
    stun_player(play, 40);
    play.player.stance = Stance::Falling;
    if (held(play) != nullptr) let_fall(play, 0, 0);
    play.sound(Sound::Hit);
}

/// Gold, a rope or a bomb of his. Null if he has nothing that it wants.
Entity* pick_pocket(Play& play, const Monkey& monkey) {
    Run& run = play.run;
    const int nugget = 500 + (125 * static_cast<int>(run.area));
    if (play.random.roll(1, 10) <= 8 && run.money >= nugget) {
        run.money -= nugget;
        auto& gold = play.spawn<Treasure>(Kind::GoldNugget, monkey.x, monkey.y);
        put_out_of_reach(gold);
        return &gold;
    }
    if (play.random.one_in(2) && run.ropes > 0) {
        --run.ropes;
        return &play.spawn(Kind::ThrownRope, monkey.x, monkey.y);
    }
    if (run.bombs <= 0) return nullptr;
    --run.bombs;
    Bomb& bomb = play.spawn<Bomb>(Kind::Bomb, monkey.x, monkey.y);
    bomb.armed = play.random.one_in(10);
    if (bomb.armed) shorten_fuse(bomb, 40);
    return &bomb;
}

void ride(Play& play, Monkey& monkey) {
    const Entity& hero = play.hero();
    monkey.set_velocity(0, 0);
    monkey.depth = depth::piggyback;
    monkey.move_to(hero.x + monkey.grip.x, hero.y + monkey.grip.y);
    monkey.facing = play.player.facing;
    if (monkey.frames_to_go > 0) {
        --monkey.frames_to_go;
        return;
    }
    if (play.random.one_in(4)) {
        trip_player(play);
    } else if (Entity* const loot = pick_pocket(play, monkey)) {
        loot->vx = play.random.difference(1, 3);
        loot->vy = -play.random.roll(3, 4);
        play.sound(Sound::Throw);
    }
    leap_as_monkey(play, monkey, hero.x > monkey.x + 8 ? Facing::Left : Facing::Right, 20);
    monkey.frames_to_grab = 60;
}

void hop(Play& play, Monkey& monkey, bool landed) {
    if (landed) {
        monkey.facing = facing_towards(play.hero().x, monkey.x + 8);
        monkey.set_velocity(2 * sign(monkey.facing), -play.random.roll(4, 5));
    } else {
        switch_to(monkey, Monkey::Recovering);
        play.sound(Sound::Monkey);
    }
}

void caper(Play& play, Monkey& monkey, bool landed) {
    if (monkey.is_down()) return switch_to(monkey, Monkey::Idle);
    const Real distance = play.distance(monkey, Kind::Character);
    const auto wait_to = [&](Monkey::Doing next) {
        if (monkey.frames_to_go > 0) --monkey.frames_to_go;
        else switch_to(monkey, next);
    };
    switch (monkey.doing) {
        case Monkey::Idle:
            monkey.vx = 0;
            wait_to(Monkey::Walking);
            if (distance < noticing_distance) switch_to(monkey, Monkey::Hopping);
            return;
        case Monkey::Walking:
            if (against_a_wall(play, monkey)) monkey.turn_round();
            monkey.vx = 2 * sign(monkey.facing);
            if (play.random.one_in(100)) rest(play, monkey);
            return;
        case Monkey::Recovering:
            if (landed || (monkey.frames_to_climb == 0 && at_ladder(play, monkey)))
                settle_for(play, monkey, landed ? Monkey::Idle : Monkey::Hanging, 10, 40);
            return;
        case Monkey::Hopping: return hop(play, monkey, landed);
        case Monkey::Hanging: monkey.set_velocity(0, 0); return wait_to(Monkey::Climbing);
        case Monkey::Climbing: return climb_vine(play, monkey, distance);
        case Monkey::Clinging: return ride(play, monkey);
    }
}

bool holds_on(const Monkey& monkey) {
    return is_doing(monkey, Monkey::Hanging) || is_doing(monkey, Monkey::Climbing) ||
           is_doing(monkey, Monkey::Clinging);
}

void step_monkey(Play& play, Monkey& monkey) {
    if (!endure_world(play, monkey)) return;
    monkey.depth = depth::flier;
    if (holds_on(monkey)) monkey.gravity = 0;
    fall(play, monkey);
    if (crushed(play, monkey)) monkey.hit_points = 0;
    const bool wet = play.liquid_at(monkey.x + 8, monkey.y + 8);
    if (wet && !monkey.swimming) splash(play, monkey.x + 8, monkey.y);
    monkey.swimming = wet;
    if (monkey.hit_points < 1) die(play, monkey);
    rebound_from_walls(play, monkey);
    const bool landed = on_floor(play, monkey);
    for (auto* frames : {&monkey.frames_to_grab, &monkey.frames_to_climb, &monkey.frames_to_throw})
        if (*frames > 0) --*frames;
    caper(play, monkey, landed);
    if (!is_doing(monkey, Monkey::Clinging) && under_ceiling(play, monkey)) monkey.vy = 1;
    if (holds_on(monkey)) monkey.show(is_doing(monkey, Monkey::Hanging) ? Sprite::MonkeyHangL : Sprite::MonkeyClimbL);
    else if (!landed) monkey.show(Sprite::MonkeyJumpL);
    else monkey.show(is_doing(monkey, Monkey::Walking) ? Sprite::MonkeyWalkL : Sprite::MonkeyLeft);
}

void touch_as_monkey(Play& play, Monkey& monkey, Entity& hero) {
    const Touch touch = is_doing(monkey, Monkey::Clinging) ? Touch::None : touch_between(play, monkey);
    if (touch == Touch::Stomp) take_stomp(play, monkey);
    if (touch != Touch::Bite || monkey.frames_to_grab != 0) return;
    if (monkey.y + 8 > hero.y + 2) monkey.y = hero.y + 2 - 8;
    if (monkey.y + 8 < hero.y - 2) monkey.y = hero.y - 2 - 8;
    monkey.grip = {monkey.x - hero.x, monkey.y - hero.y};
    settle_for(play, monkey, Monkey::Clinging, 40, 80);
}

void fling(Play& play, Monkey& monkey, Item& item) {
    const bool is_rope = item.kind == Kind::ThrownRope;
    if (monkey.frames_to_throw != 0 || is_doing(monkey, Monkey::Clinging) || item.held || has_left_the_level(item))
        return;
    if (is_unrolling(item)) return;
    item.set_velocity(5 * sign(monkey.facing), -4);
    if (!play.solid_at(item.x, is_rope ? item.y : item.y - 2)) item.y = (is_rope ? monkey.y : item.y) - 2;
    monkey.frames_to_throw = 60;
    switch_to(monkey, Monkey::Idle);
    monkey.frames_to_go = play.random.roll(20, 60);
}

}  // namespace

void shake_off_monkeys(Play& play, int side) {
    for (Monkey& monkey : play.each<Monkey>()) {
        if (!is_doing(monkey, Monkey::Clinging)) continue;
        monkey.set_velocity(side != 0 ? side : play.random.difference(0, 1), -4);
        switch_to(monkey, Monkey::Hopping);
        monkey.frames_to_climb = 20;
        monkey.frames_to_grab = 60;
    }
}

const MonsterBehaviour behaviour::monkey{
    monkey_species, Rules<Monkey>{.create = rule<create_monkey>,
                                  .step = rule<step_monkey>,
                                  .rest = rule<rest_unseen>,
                                  .meetings = {{{Kind::Character, rule<touch_as_monkey>}, {Kind::Item, rule<fling>}}}}};

}  // namespace whipcrack
