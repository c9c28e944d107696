// The Frog, the Fire Frog and the Zombie sit until he comes near, and then hop at him.
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/item.hpp"
#include "game/monsters/monster.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr int hopper_waking_distance = 64;

struct Hopper {
    Kind kind;
    Sprite sitting;
    Sprite leaping;
    Sound cry;
    int least_rest;
    int most_rest;
};

constexpr auto hoppers = std::to_array<Hopper>({
    {Kind::Frog, Sprite::FrogLeft, Sprite::FrogJumpL, Sound::Frog, 10, 40},
    {Kind::FireFrog, Sprite::FireFrogLeft, Sprite::FireFrogJumpL, Sound::Frog, 10, 40},
    {Kind::Zombie, Sprite::ZombieLeft, Sprite::ZombieJumpL, Sound::Zombie, 40, 100},
});

void create_hopper(Play& play, Actor& hopper) {
    create_monster(play, hopper);
    hopper.facing = roll_facing(play);
    hopper.swimming = play.liquid_at(hopper.x, hopper.y);
}

void perish(Play& play, Actor& hopper) {
    const Point middle{hopper.x + 8, hopper.y + 8};
    if (hopper.kind == Kind::FireFrog) play.spawn(Kind::FireFrogBomb, middle);
    else spill_blood(play, middle.x, middle.y, hopper.kind == Kind::Zombie ? 1 : 3);
    if (hopper.kind == Kind::Zombie) scatter_skeleton(play, middle, middle);
    count_kill(play, hopper);
    play.destroy(hopper);
}

/// A Zombie cuts its rest short if he comes close, but leaves him alone in the water.
bool is_roused(Play& play, Actor& hopper) {
    const Real distance = play.distance(hopper, Kind::Character);
    const bool rested = hopper.counter <= 0;
    if (!rested) --hopper.counter;
    if (hopper.kind != Kind::Zombie) return rested && distance < hopper_waking_distance;
    return !play.player.swimming && distance < (rested ? hopper_waking_distance : 48);
}

/// A Zombie mostly just shuffles.
void spring(Play& play, Actor& hopper) {
    const bool leaps = hopper.kind != Kind::Zombie || play.random.one_in(4);
    hopper.facing = facing_towards(play.hero().x, hopper.x);
    hopper.vy = leaps ? -play.random.roll(2, 4) : -play.random.roll(1, 2);
    hopper.vx = (leaps ? 3 : 1) * sign(hopper.facing);
}

void step_hopper(Play& play, Actor& hopper) {
    if (!endure_world(play, hopper)) return;
    const Hopper& ways = *std::ranges::find(hoppers, hopper.kind, &Hopper::kind);
    fall(play, hopper);
    if (crushed(play, hopper)) hopper.hit_points = -999;
    if (hopper.hit_points < 1) perish(play, hopper);
    rebound_from_walls(play, hopper);
    const bool landed = on_floor(play, hopper);
    if (hopper.status == Status::Idle) {
        hopper.vx = 0;
        if (is_roused(play, hopper)) {
            hopper.status = Status::Hopping;
            play.sound(ways.cry);
        }
    } else if (hopper.status == Status::Hopping) {
        if (landed) spring(play, hopper);
        else hopper.status = Status::Recovering;
    } else if (hopper.status != Status::Recovering) {
        hopper.status = Status::Idle;
    } else if (landed) {
        settle_for(play, hopper, Status::Idle, ways.least_rest, ways.most_rest);
    }
    if (under_ceiling(play, hopper)) hopper.vy = 1;
    hopper.show(landed ? ways.sitting : ways.leaping);
}

void create_dying_frog(Play& play, Actor& frog) {
    create_item(play, frog);
    frog.start_timer(detonation, 120);
}

void step_dying_frog(Play& play, Actor& frog) {
    step_item(play, frog);
    alarm_shopkeepers(play, frog);
    notice_water(play, frog);
}

void blow_up(Play& play, Actor& frog) {
    play.spawn(Kind::Explosion, frog.x, frog.y);
    spill_blood(play, frog.x, frog.y, 3);
    throw_flames(play, frog.x, frog.y);
    play.destroy(frog);
}

}  // namespace

const Behaviour behaviour::hopper{.create = create_hopper, .step = step_hopper};
const Behaviour behaviour::dying_fire_frog{
    .create = create_dying_frog, .timers = {{{detonation, blow_up}}}, .step = step_dying_frog};

}  // namespace whipcrack
