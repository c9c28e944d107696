// The Monkey climbs vines, leaps onto him, and trips or robs him. It throws whatever it finds lying about.
#include "game/monsters/monkey.hpp"

#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"
#include "game/player/hands.hpp"
#include "game/player/harm.hpp"

namespace whipcrack {
namespace {

constexpr int noticing_distance = 64;

void create_monkey(Play& play, Actor& monkey) {
    create_monster(play, monkey);
    monkey.own = own::Monkey{};
    monkey.facing = roll_facing(play);
    monkey.status = Status::Hanging;
    monkey.swimming = play.liquid_at(monkey.x, monkey.y);
}

void leap_as_monkey(Play& play, Actor& monkey, Facing facing, int frames_to_climb) {
    monkey.status = Status::Hopping;
    monkey.facing = facing;
    monkey.set_velocity(3 * sign(facing), -play.random.roll(2, 4));
    monkey.as<own::Monkey>().frames_to_climb = frames_to_climb;
}

void climb_vine(Play& play, Actor& monkey, Real distance) {
    bool& up = monkey.as<own::Monkey>().climbs_up;
    monkey.set_velocity(0, up ? -1 : 1);
    if (play.at(Kind::Vine, monkey.x + 8, up ? monkey.y : monkey.y + 22) == nullptr) {
        up = !up;
        monkey.status = Status::Hanging;
        monkey.counter = play.random.roll(10, 40);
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
Actor* pick_pocket(Play& play, const Actor& monkey) {
    Run& run = play.run;
    const int nugget = 500 + (125 * static_cast<int>(run.area));
    if (play.random.roll(1, 10) <= 8 && run.money >= nugget) {
        run.money -= nugget;
        Actor& gold = play.spawn(Kind::GoldNugget, monkey.x, monkey.y);
        put_out_of_reach(gold);
        return &gold;
    }
    if (play.random.one_in(2) && run.ropes > 0) {
        --run.ropes;
        return &play.spawn(Kind::RopeThrow, monkey.x, monkey.y);
    }
    if (run.bombs <= 0) return nullptr;
    --run.bombs;
    Actor& bomb = play.spawn(Kind::Bomb, monkey.x, monkey.y);
    bomb.armed = play.random.one_in(10);
    if (bomb.armed) shorten_fuse(bomb, 40);
    return &bomb;
}

void ride(Play& play, Actor& monkey) {
    auto& state = monkey.as<own::Monkey>();
    const Actor& hero = play.hero();
    monkey.set_velocity(0, 0);
    monkey.depth = 120;
    monkey.move_to(hero.x + state.grip.x, hero.y + state.grip.y);
    monkey.facing = play.player.facing;
    if (monkey.counter > 0) {
        --monkey.counter;
        return;
    }
    if (play.random.one_in(4)) {
        trip_player(play);
    } else if (Actor* const loot = pick_pocket(play, monkey)) {
        loot->vx = play.random.difference(1, 3);
        loot->vy = -play.random.roll(3, 4);
        play.sound(Sound::Throw);
    }
    leap_as_monkey(play, monkey, hero.x > monkey.x + 8 ? Facing::Left : Facing::Right, 20);
    state.frames_to_grab = 60;
}

void hop(Play& play, Actor& monkey, bool landed) {
    if (landed) {
        monkey.facing = facing_towards(play.hero().x, monkey.x + 8);
        monkey.set_velocity(2 * sign(monkey.facing), -play.random.roll(4, 5));
    } else {
        monkey.status = Status::Recovering;
        play.sound(Sound::Monkey);
    }
}

void caper(Play& play, Actor& monkey, bool landed) {
    const Real distance = play.distance(monkey, Kind::Character);
    const auto wait_to = [&](Status next) {
        if (monkey.counter > 0) --monkey.counter;
        else monkey.status = next;
    };
    switch (monkey.status) {
        case Status::Idle:
            monkey.vx = 0;
            wait_to(Status::Walking);
            if (distance < noticing_distance) monkey.status = Status::Hopping;
            return;
        case Status::Walking:
            if (against_a_wall(play, monkey)) monkey.turn_round();
            monkey.vx = 2 * sign(monkey.facing);
            if (play.random.one_in(100)) rest(play, monkey);
            return;
        case Status::Recovering:
            if (landed || (monkey.as<own::Monkey>().frames_to_climb == 0 && at_ladder(play, monkey)))
                settle_for(play, monkey, landed ? Status::Idle : Status::Hanging, 10, 40);
            return;
        case Status::Hopping: return hop(play, monkey, landed);
        case Status::Hanging: monkey.set_velocity(0, 0); return wait_to(Status::Climbing);
        case Status::Climbing: return climb_vine(play, monkey, distance);
        case Status::Clinging: return ride(play, monkey);
        default: monkey.status = Status::Idle;
    }
}

bool holds_on(const Actor& monkey) {
    return monkey.status == Status::Hanging || monkey.status == Status::Climbing || monkey.status == Status::Clinging;
}

void step_monkey(Play& play, Actor& monkey) {
    if (!endure_world(play, monkey)) return;
    auto& state = monkey.as<own::Monkey>();
    monkey.depth = 40;
    if (holds_on(monkey)) monkey.gravity = 0;
    fall(play, monkey);
    if (crushed(play, monkey)) monkey.hit_points = -999;
    const bool wet = play.liquid_at(monkey.x + 8, monkey.y + 8);
    if (wet && !monkey.swimming) splash(play, monkey.x + 8, monkey.y);
    monkey.swimming = wet;
    if (monkey.hit_points < 1) die(play, monkey);
    rebound_from_walls(play, monkey);
    const bool landed = on_floor(play, monkey);
    for (auto* frames : {&state.frames_to_grab, &state.frames_to_climb, &state.frames_to_throw})
        if (*frames > 0) --*frames;
    caper(play, monkey, landed);
    if (monkey.status != Status::Clinging && under_ceiling(play, monkey)) monkey.vy = 1;
    if (holds_on(monkey)) monkey.show(monkey.status == Status::Hanging ? Sprite::MonkeyHangL : Sprite::MonkeyClimbL);
    else if (!landed) monkey.show(Sprite::MonkeyJumpL);
    else monkey.show(monkey.status == Status::Walking ? Sprite::MonkeyWalkL : Sprite::MonkeyLeft);
}

void touch_as_monkey(Play& play, Actor& monkey, Actor& hero) {
    auto& state = monkey.as<own::Monkey>();
    const Touch touch = monkey.status == Status::Clinging ? Touch::None : touch_between(play, monkey);
    if (touch == Touch::Stomp) take_stomp(play, monkey);
    if (touch != Touch::Bite || state.frames_to_grab != 0) return;
    if (monkey.y + 8 > hero.y + 2) monkey.y = hero.y + 2 - 8;
    if (monkey.y + 8 < hero.y - 2) monkey.y = hero.y - 2 - 8;
    state.grip = {monkey.x - hero.x, monkey.y - hero.y};
    settle_for(play, monkey, Status::Clinging, 40, 80);
}

void fling(Play& play, Actor& monkey, Actor& item) {
    auto& frames_to_throw = monkey.as<own::Monkey>().frames_to_throw;
    const bool is_rope = item.kind == Kind::RopeThrow;
    if (frames_to_throw != 0 || monkey.status == Status::Clinging || item.held || has_left_the_level(item)) return;
    if (is_rope && item.as<own::Rope>().unrolling) return;
    item.set_velocity(5 * sign(monkey.facing), -4);
    if (!play.solid_at(item.x, is_rope ? item.y : item.y - 2)) item.y = (is_rope ? monkey.y : item.y) - 2;
    frames_to_throw = 60;
    monkey.status = Status::Idle;
    monkey.counter = play.random.roll(20, 60);
}

}  // namespace

void shake_off_monkeys(Play& play, int side) {
    for (Actor& monkey : play.each(Kind::Monkey)) {
        if (monkey.status != Status::Clinging) continue;
        monkey.set_velocity(side != 0 ? side : play.random.difference(0, 1), -4);
        monkey.status = Status::Hopping;
        monkey.as<own::Monkey>().frames_to_climb = 20;
        monkey.as<own::Monkey>().frames_to_grab = 60;
    }
}

const Behaviour behaviour::monkey{.create = create_monkey,
                                  .step = step_monkey,
                                  .meetings = {{{Kind::Character, touch_as_monkey}, {Kind::Item, fling}}}};

}  // namespace whipcrack
