// Olmec hops after him and slams down through the floor, until he has dug his own way into the lava.
#include "game/levels/music.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int size = 64;

void create_olmec(Play& play, Actor& olmec) {
    olmec.own = own::Olmec{};
    olmec.bounds = {2, 0, size - 2, size};
    olmec.invincible = true;
    olmec.image_speed = 0.4_r;
    olmec.facing = roll_facing(play);
    olmec.status = Status::Dormant;
    play.view = {.y = 400, .target = Kind::Olmec};
}

// He wakes in six steps, one for each of these timers.
constexpr Timer shed_right{1};
constexpr Timer shed_left{2};
constexpr Timer shed_jaw{3};
constexpr Timer first_leap{4};
constexpr Timer start_fight{5};
constexpr Timer scatter_crowd{6};

/// `side` is -1 or 1 for the upper corners, and 0 for the lower half.
void shed_shell(Play& play, Actor& olmec, Sprite bared, int side) {
    olmec.show(bared);
    for (int count = side == 0 ? 12 : 6; count > 0; --count) {
        const Real x = olmec.x + (side > 0 ? 32 : 0) + play.random.roll(0, side == 0 ? size : 32);
        Actor& piece = play.spawn(Kind::OlmecDebris, x, olmec.y + (side == 0 ? 32 : 0) + play.random.roll(0, 32));
        piece.vx = side == 0 ? play.random.difference(1, 4) : play.random.roll(1, 4) * side;
        piece.vy = -play.random.roll(1, 3);
    }
    play.sound(Sound::Thump);
}

void stir(Play& play, Actor& olmec) {
    shed_shell(play, olmec, Sprite::OlmecStart2, 1);
    for (Actor& priest : play.each(Kind::HawkmanWorship)) {
        Actor& hawkman = play.spawn(Kind::Hawkman, priest.x, priest.y);
        hawkman.status = Status::Stunned;
        hawkman.hit_points = 1;
        hawkman.counter = 300;
        hawkman.set_velocity(-3, -5);
        play.destroy(priest);
    }
    for (Actor& worshipper : play.each(Kind::CavemanWorship)) worshipper.image = worshipper.image_speed = 0;
    olmec.start_timer(shed_left, 50);
}

void stir_again(Play& play, Actor& olmec) {
    shed_shell(play, olmec, Sprite::OlmecStart3, -1);
    olmec.start_timer(shed_jaw, 50);
}

void stand_bared(Play& play, Actor& olmec) {
    shed_shell(play, olmec, Sprite::Olmec, 0);
    olmec.start_timer(first_leap, 50);
}

void rise(Play& play, Actor& olmec) {
    olmec.as<own::Olmec>().speeding_up = true;
    olmec.status = Status::Hopping;
    play.sound(Sound::BigJump);
    play.sound(Sound::Alert);
    olmec.start_timer(scatter_crowd, 20);
}

void panic(Play& play, Actor& /*olmec*/) {
    for (Actor& worshipper : play.each(Kind::CavemanWorship)) {
        play.spawn(Kind::Caveman, worshipper.x, worshipper.y).status = Status::Attacking;
        play.destroy(worshipper);
    }
}

void turn_on_player(Play& play, Actor& olmec) {
    play.view = {.y = play.view.y, .border_x = 128, .border_y = 64, .target = Kind::Player1};
    play.player.in_control = true;
    olmec.status = Status::Idle;
    olmec.counter = 100;
    start_music(play, Sound::BossMusic);
}

void conjure(Play& play, Actor& olmec) {
    for (int mote = 0; mote < 6; ++mote)
        play.spawn(Kind::PsychicCreate2, play.random.around(olmec.x + 32, olmec.y + 14, 32));
    for (int egg = 0; egg < 3; ++egg) play.spawn(Kind::YellowBall, olmec.x + 32, olmec.y + 16);
    play.sound(Sound::Psychic);
    olmec.status = Status::Idle;
}

/// Ten frames into a hop he picks a way, speeds up to two pixels a frame, and slows again.
void steer(Play& play, Actor& olmec) {
    bool& speeding_up = olmec.as<own::Olmec>().speeding_up;
    const Actor& hero = play.hero();
    if (olmec.counter > 0) {
        if (--olmec.counter == 0) olmec.vx = hero.x < olmec.x ? -0.25_r : hero.x > olmec.x + size ? 0.25_r : 0;
        return;
    }
    const Real change = speeding_up ? 0.25_r : -0.25_r;
    if (olmec.vx < 0) olmec.vx -= change;
    if (olmec.vx > 0) olmec.vx += change;
    if (abs(olmec.vx) >= 2) speeding_up = !speeding_up;
}

void sail(Play& play, Actor& olmec) {
    if (on_floor(play, olmec)) {
        play.sound(Sound::Thump);
        return settle_for(play, olmec, Status::Idle, 40, 100);
    }
    steer(play, olmec);
    const Actor& hero = play.hero();
    const bool over_him = hero.y > olmec.y && abs(hero.x - (olmec.x + 32)) < 32 && olmec.vx > -1;
    if (!over_him && (play.player.in_control || olmec.vy < 0)) return;
    olmec.status = Status::Hovering;
    olmec.set_velocity(0, 0);
    olmec.as<own::Olmec>().gravity = 0;
    olmec.counter = 20;
}

/// The first floor that he hits breaks. The second stops him.
void slam(Play& play, Actor& olmec) {
    auto& state = olmec.as<own::Olmec>();
    state.carries_player = false;
    if (!on_floor(play, olmec)) return;
    if (!std::exchange(state.slammed, true)) {
        play.spawn(Kind::OlmecSlam, olmec.x, olmec.y + size);
        return play.level.shake(5);
    }
    olmec.status = play.random.one_in(2) || !play.player.in_control ? Status::Idle : Status::Conjuring;
    olmec.set_velocity(0, 0);
    olmec.counter = 60;
    if (!play.player.in_control) olmec.start_timer(start_fight, 50);
}

/// Until the view has reached him.
void lie_dormant(Play& play, Actor& olmec) {
    if (play.view.x < 176) {
        play.view.x += 2;
    } else {
        olmec.start_timer(shed_right, 100);
        olmec.status = Status::Waking;
    }
}

void fight(Play& play, Actor& olmec) {
    auto& state = olmec.as<own::Olmec>();
    const bool grounded = on_floor(play, olmec);
    if (grounded && (olmec.status == Status::Dormant || olmec.status == Status::Waking || olmec.status == Status::Idle))
        olmec.vy = 0;
    switch (olmec.status) {
        case Status::Dormant: return lie_dormant(play, olmec);
        case Status::Conjuring: return conjure(play, olmec);
        case Status::Recovering: return sail(play, olmec);
        case Status::Attacking: return slam(play, olmec);
        case Status::Idle:
            if (olmec.counter > 0) --olmec.counter;
            if (olmec.counter == 0) olmec.status = Status::Hopping;
            state.speeding_up = true;
            return;
        case Status::Hopping:
            if (grounded) {
                olmec.vy = -4;
                return;
            }
            olmec.counter = 10;
            olmec.status = Status::Recovering;
            return play.sound(Sound::BigJump);
        case Status::Hovering:
            if (olmec.counter > 0) {
                --olmec.counter;
                return;
            }
            olmec.vy = 5;
            olmec.status = Status::Attacking;
            state.gravity = 0.2_r;
            state.slammed = false;
            return;
        case Status::Drowned:
            olmec.set_velocity(0, 0.1_r);
            state.gravity = 0;
            play.level.shake(10);
            return play.sound(Sound::Flame, SoundAction::PlayIfSilent);
        default: return;
    }
}

void meet_walls_and_roof(Play& play, Actor& olmec) {
    if (under_ceiling(play, olmec)) {
        play.spawn(Kind::OlmecSlam, olmec.x, olmec.y - 16);
        olmec.y += 1;
        if (olmec.vy < 0) bounce_off_ceiling(olmec);
    }
    for (const Facing side : {Facing::Left, Facing::Right}) {
        if (!wall_at(play, olmec, side)) continue;
        olmec.x -= sign(side);
        olmec.vx = 0;
    }
}

void go_under(Play& play, Actor& olmec) {
    ++play.world.statistics.kills[Cause::Olmec];
    ++play.run.kills;
    for (Actor& keeper : play.each(Kind::FinalBoss)) keeper.armed = true;
    play.destroy(olmec);
}

void step_olmec(Play& play, Actor& olmec) {
    auto& state = olmec.as<own::Olmec>();
    Actor& hero = play.hero();
    if (state.carries_player ||
        play.within(Kind::Player1, olmec.x - 1, olmec.y, olmec.x + size + 2, olmec.y + size - 2) != nullptr)
        hero.move_to(hero.x + olmec.vx, hero.y + olmec.vy);
    move(play, olmec);
    if (olmec.vy < 6) olmec.vy += state.gravity;
    meet_walls_and_roof(play, olmec);
    if (play.at(Kind::Lava, olmec.x, olmec.y + size) != nullptr) olmec.status = Status::Drowned;
    if (play.at(Kind::Lava, olmec.x, olmec.y - 2) != nullptr) go_under(play, olmec);
    state.carries_player = play.within(Kind::Player1, olmec.x, olmec.y - 2, olmec.x + size, olmec.y + size) != nullptr;
    fight(play, olmec);
    if (under_ceiling(play, olmec)) olmec.vy = 1;
    if (against_a_wall(play, olmec)) olmec.vx = -olmec.vx;
    climb_out_of_solids(play, olmec);
}

}  // namespace

const Behaviour behaviour::olmec{
    .create = create_olmec,
    .timers = {{{shed_right, stir},
                {shed_left, stir_again},
                {shed_jaw, stand_bared},
                {first_leap, rise},
                {start_fight, turn_on_player},
                {scatter_crowd, panic}}},
    .step = step_olmec,
};

}  // namespace whipcrack
