// Olmec hops after him and slams down through the floor, until he has dug his own way into the lava.
#include "game/core/music.hpp"
#include "game/monsters/monster.hpp"
#include "game/monsters/olmec_hall.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {
namespace {

constexpr int olmec_size = 64;

struct Olmec : MovingSolid {
    enum class Doing : std::uint8_t {
        Dormant,
        Waking,
        Idle,
        Hopping,
        Recovering,
        Hovering,
        Attacking,
        Conjuring,
        Drowned
    };
    using enum Doing;

    Doing doing = Dormant;
    bool carries_player = false;
    bool speeding_up = false;
    bool slammed = false;
    int frames_to_go = 0;
    Real weight = 0.2_r;  ///< He falls by this in his own step, and not with the other solids.

    void list(Fields& fields) const {
        MovingSolid::list(fields);
        fields.add("counter", frames_to_go);
        fields.add("slammed", slammed);
    }
};

void create_olmec(Play& play, Olmec& olmec) {
    olmec.bounds = {2, 0, olmec_size - 2, olmec_size};
    olmec.invincible = true;
    olmec.image_speed = 0.4_r;
    roll_facing(play);  // He has no use for it.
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
void shed_shell(Play& play, Olmec& olmec, Sprite bared, int side) {
    olmec.show(bared);
    for (int count = side == 0 ? 12 : 6; count > 0; --count) {
        const Real x = olmec.x + (side > 0 ? 32 : 0) + play.random.roll(0, side == 0 ? olmec_size : 32);
        Entity& piece = play.spawn(Kind::OlmecDebris, x, olmec.y + (side == 0 ? 32 : 0) + play.random.roll(0, 32));
        piece.vx = side == 0 ? play.random.difference(1, 4) : play.random.roll(1, 4) * side;
        piece.vy = -play.random.roll(1, 3);
    }
    play.sound(Sound::Thump);
}

void stir(Play& play, Olmec& olmec) {
    shed_shell(play, olmec, Sprite::OlmecStart2, 1);
    for (Entity& priest : play.each(Kind::HawkmanWorship)) {
        auto& hawkman = play.spawn<Monster>(Kind::Hawkman, priest.x, priest.y);
        hawkman.stun_for(300);
        hawkman.hit_points = 1;
        hawkman.set_velocity(-3, -5);
        play.destroy(priest);
    }
    for (Entity& worshipper : play.each(Kind::CavemanWorship)) worshipper.image = worshipper.image_speed = 0;
    olmec.start_timer(shed_left, 50);
}

void stir_again(Play& play, Olmec& olmec) {
    shed_shell(play, olmec, Sprite::OlmecStart3, -1);
    olmec.start_timer(shed_jaw, 50);
}

void stand_bared(Play& play, Olmec& olmec) {
    shed_shell(play, olmec, Sprite::Olmec, 0);
    olmec.start_timer(first_leap, 50);
}

void rise(Play& play, Olmec& olmec) {
    olmec.speeding_up = true;
    olmec.doing = Olmec::Hopping;
    play.sound(Sound::BigJump);
    play.sound(Sound::Alert);
    olmec.start_timer(scatter_crowd, 20);
}

void panic(Play& play, Olmec& /*olmec*/) {
    for (Entity& worshipper : play.each(Kind::CavemanWorship)) {
        enrage(play.spawn<Monster>(Kind::Caveman, worshipper.x, worshipper.y));
        play.destroy(worshipper);
    }
}

void turn_on_player(Play& play, Olmec& olmec) {
    play.view = {.y = play.view.y, .border_x = 128, .border_y = 64, .target = Kind::Hero};
    play.player.in_control = true;
    olmec.doing = Olmec::Idle;
    olmec.frames_to_go = 100;
    start_music(play, Sound::BossMusic);
}

void conjure(Play& play, Olmec& olmec) {
    for (int mote = 0; mote < 6; ++mote)
        play.spawn(Kind::OlmecMote, play.random.around(olmec.x + 32, olmec.y + 14, 32));
    for (int egg = 0; egg < 3; ++egg) play.spawn(Kind::OlmecEgg, olmec.x + 32, olmec.y + 16);
    play.sound(Sound::Psychic);
    olmec.doing = Olmec::Idle;
}

/// Ten frames into a hop he picks a way, speeds up to two pixels a frame, and slows again.
void steer(Play& play, Olmec& olmec) {
    const Entity& hero = play.hero();
    if (olmec.frames_to_go > 0) {
        if (--olmec.frames_to_go == 0)
            olmec.vx = hero.x < olmec.x ? -0.25_r : hero.x > olmec.x + olmec_size ? 0.25_r : 0;
        return;
    }
    const Real change = olmec.speeding_up ? 0.25_r : -0.25_r;
    if (olmec.vx < 0) olmec.vx -= change;
    if (olmec.vx > 0) olmec.vx += change;
    if (abs(olmec.vx) >= 2) olmec.speeding_up = !olmec.speeding_up;
}

void sail(Play& play, Olmec& olmec) {
    if (on_floor(play, olmec)) {
        play.sound(Sound::Thump);
        olmec.doing = Olmec::Idle;
        olmec.frames_to_go = play.random.roll(40, 100);
        return olmec.set_velocity(0, 0);
    }
    steer(play, olmec);
    const Entity& hero = play.hero();
    const bool over_him = hero.y > olmec.y && abs(hero.x - (olmec.x + 32)) < 32 && olmec.vx > -1;
    if (!over_him && (play.player.in_control || olmec.vy < 0)) return;
    olmec.doing = Olmec::Hovering;
    olmec.set_velocity(0, 0);
    olmec.weight = 0;
    olmec.frames_to_go = 20;
}

/// The first floor that he hits breaks. The second stops him.
void slam(Play& play, Olmec& olmec) {
    olmec.carries_player = false;
    if (!on_floor(play, olmec)) return;
    if (!std::exchange(olmec.slammed, true)) {
        play.spawn(Kind::OlmecSlam, olmec.x, olmec.y + olmec_size);
        return play.level.shake(5);
    }
    olmec.doing = play.random.one_in(2) || !play.player.in_control ? Olmec::Idle : Olmec::Conjuring;
    olmec.set_velocity(0, 0);
    olmec.frames_to_go = 60;
    if (!play.player.in_control) olmec.start_timer(start_fight, 50);
}

/// Until the view has reached him.
void lie_dormant(Play& play, Olmec& olmec) {
    if (play.view.x < 176) {
        play.view.x += 2;
    } else {
        olmec.start_timer(shed_right, 100);
        olmec.doing = Olmec::Waking;
    }
}

void fight(Play& play, Olmec& olmec) {
    const bool grounded = on_floor(play, olmec);
    if (grounded && (olmec.doing == Olmec::Dormant || olmec.doing == Olmec::Waking || olmec.doing == Olmec::Idle))
        olmec.vy = 0;
    switch (olmec.doing) {
        case Olmec::Dormant: return lie_dormant(play, olmec);
        case Olmec::Conjuring: return conjure(play, olmec);
        case Olmec::Recovering: return sail(play, olmec);
        case Olmec::Attacking: return slam(play, olmec);
        case Olmec::Idle:
            if (olmec.frames_to_go > 0) --olmec.frames_to_go;
            if (olmec.frames_to_go == 0) olmec.doing = Olmec::Hopping;
            olmec.speeding_up = true;
            return;
        case Olmec::Hopping:
            if (grounded) {
                olmec.vy = -4;
                return;
            }
            olmec.frames_to_go = 10;
            olmec.doing = Olmec::Recovering;
            return play.sound(Sound::BigJump);
        case Olmec::Hovering:
            if (olmec.frames_to_go > 0) {
                --olmec.frames_to_go;
                return;
            }
            olmec.vy = 5;
            olmec.doing = Olmec::Attacking;
            olmec.weight = 0.2_r;
            olmec.slammed = false;
            return;
        case Olmec::Drowned:
            olmec.set_velocity(0, 0.1_r);
            olmec.weight = 0;
            play.level.shake(10);
            return play.sound(Sound::Flame, SoundAction::PlayIfSilent);
        case Olmec::Waking: return;
    }
}

void meet_walls_and_roof(Play& play, Olmec& olmec) {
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

void go_under(Play& play, Olmec& olmec) {
    ++play.world.statistics.kills[Cause::Olmec];
    play.world.deeds.note_kill(Cause::Olmec);
    ++play.run.kills;
    unlock_last_door(play);
    play.destroy(olmec);
}

/// quirk(double-speed-olmec): he has moved once already this frame, with all moving solids.
void step_olmec(Play& play, Olmec& olmec) {
    Entity& hero = play.hero();
    // quirk(olmec-undertow): this takes in his sides, and heeds no floor.
    if (olmec.carries_player ||
        play.within(Kind::Hero, olmec.x - 1, olmec.y, olmec.x + olmec_size + 2, olmec.y + olmec_size - 2) != nullptr)
        hero.move_to(hero.x + olmec.vx, hero.y + olmec.vy);
    move(play, olmec);
    if (olmec.vy < 6) olmec.vy += olmec.weight;
    meet_walls_and_roof(play, olmec);
    if (play.at(Kind::Lava, olmec.x, olmec.y + olmec_size) != nullptr) olmec.doing = Olmec::Drowned;
    if (play.at(Kind::Lava, olmec.x, olmec.y - 2) != nullptr) go_under(play, olmec);
    olmec.carries_player =
        play.within(Kind::Hero, olmec.x, olmec.y - 2, olmec.x + olmec_size, olmec.y + olmec_size) != nullptr;
    fight(play, olmec);
    if (under_ceiling(play, olmec)) olmec.vy = 1;
    if (against_a_wall(play, olmec)) olmec.vx = -olmec.vx;
    climb_out_of_solids(play, olmec);
}

}  // namespace

const Behaviour behaviour::olmec = Rules<Olmec>{
    .create = rule<create_olmec>,
    .timers = {{{shed_right, rule<stir>},
                {shed_left, rule<stir_again>},
                {shed_jaw, rule<stand_bared>},
                {first_leap, rule<rise>},
                {start_fight, rule<turn_on_player>},
                {scatter_crowd, rule<panic>}}},
    .step = rule<step_olmec>,
};

}  // namespace whipcrack
