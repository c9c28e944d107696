#include "game/monsters/hoppers.hpp"

#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/item.hpp"
#include "game/monsters/walking.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr int hopper_waking_distance = 64;

constexpr Species frog_species{.hit_points = 1,
                               .bounds = squat,
                               .image_speed = 0.4_r,
                               .cause = Cause::Frog,
                               .tallied = Tallied::Frog,
                               .gravity = 0.2_r,
                               .tile = 'f'};
constexpr Species fire_frog_species{.hit_points = 1,
                                    .bounds = squat,
                                    .image_speed = 0.4_r,
                                    .cause = Cause::FireFrog,
                                    .tallied = Tallied::FireFrog,
                                    .gravity = 0.2_r,
                                    .tile = 'F'};
constexpr Species zombie_species{.hit_points = 1,
                                 .bounds = squat,
                                 .image_speed = 0.4_r,
                                 .cause = Cause::Zombie,
                                 .tallied = Tallied::Zombie,
                                 .gravity = 0.2_r,
                                 .nameless = true,
                                 .tile = 'z'};

struct Hopper : Monster {
    enum class Doing : std::uint8_t { Idle, Hopping, Recovering };
    using enum Doing;

    Doing doing = Idle;
};

struct HopperWays {
    Kind kind;
    Sprite sitting;
    Sprite leaping;
    Sound cry;
    int least_rest;
    int most_rest;
};

constexpr auto hoppers = std::to_array<HopperWays>({
    {Kind::Frog, Sprite::FrogLeft, Sprite::FrogJumpL, Sound::Frog, 10, 40},
    {Kind::FireFrog, Sprite::FireFrogLeft, Sprite::FireFrogJumpL, Sound::Frog, 10, 40},
    {Kind::Zombie, Sprite::ZombieLeft, Sprite::ZombieJumpL, Sound::Zombie, 40, 100},
});

void create_hopper(Play& play, Hopper& hopper) {
    create_monster(play, hopper);
    hopper.facing = roll_facing(play);
    hopper.swimming = play.liquid_at(hopper.x, hopper.y);
}

void perish(Play& play, Hopper& hopper) {
    const Point middle{hopper.x + 8, hopper.y + 8};
    if (hopper.kind == Kind::FireFrog)
        play.spawn<Item>(Kind::DyingFireFrog, middle).is_players = hopper.is_slain_by_player;
    else spill_blood(play, middle.x, middle.y, hopper.kind == Kind::Zombie ? 1 : 3);
    if (hopper.kind == Kind::Zombie) scatter_skeleton(play, middle, middle);
    count_kill(play, hopper);
    play.destroy(hopper);
}

/// A Zombie cuts its rest short if he comes close, but leaves him alone in the water.
bool is_roused(Play& play, Hopper& hopper) {
    const Real distance = play.distance(hopper, Kind::Character);
    const bool rested = hopper.frames_to_go <= 0;
    if (!rested) --hopper.frames_to_go;
    if (hopper.kind != Kind::Zombie) return rested && distance < hopper_waking_distance;
    return !play.player.swimming && distance < (rested ? hopper_waking_distance : 48);
}

/// A Zombie mostly just shuffles.
void spring(Play& play, Hopper& hopper) {
    const bool leaps = hopper.kind != Kind::Zombie || play.random.one_in(4);
    hopper.facing = facing_towards(play.hero().x, hopper.x);
    hopper.vy = leaps ? -play.random.roll(2, 4) : -play.random.roll(1, 2);
    hopper.vx = (leaps ? 3 : 1) * sign(hopper.facing);
}

void step_hopper(Play& play, Hopper& hopper) {
    if (!endure_world(play, hopper)) return;
    const HopperWays& ways = *std::ranges::find(hoppers, hopper.kind, &HopperWays::kind);
    fall(play, hopper);
    if (crushed(play, hopper)) hopper.hit_points = 0;
    if (hopper.hit_points < 1) perish(play, hopper);
    rebound_from_walls(play, hopper);
    const bool landed = on_floor(play, hopper);
    if (is_doing(hopper, Hopper::Idle)) {
        hopper.vx = 0;
        if (is_roused(play, hopper)) {
            switch_to(hopper, Hopper::Hopping);
            play.sound(ways.cry);
        }
    } else if (is_doing(hopper, Hopper::Hopping)) {
        if (landed) spring(play, hopper);
        else switch_to(hopper, Hopper::Recovering);
    } else if (!is_doing(hopper, Hopper::Recovering)) {
        switch_to(hopper, Hopper::Idle);
    } else if (landed) {
        settle_for(play, hopper, Hopper::Idle, ways.least_rest, ways.most_rest);
    }
    if (under_ceiling(play, hopper)) hopper.vy = 1;
    hopper.show(landed ? ways.sitting : ways.leaping);
}

constexpr Rules<Hopper> hopper_rules{
    .create = rule<create_hopper>, .step = rule<step_hopper>, .rest = rule<rest_unseen>};

struct DyingFrog : Charge {
    bool swimming = false;

    void list(Fields& fields) const {
        Charge::list(fields);
        fields.add("swimming", swimming);
    }
};

void create_dying_frog(Play& play, DyingFrog& frog) {
    create_item(play, frog);
    frog.start_timer(detonation, 120);
}

void step_dying_frog(Play& play, DyingFrog& frog) {
    step_item(play, frog);
    alarm_shopkeepers(play, frog);
    notice_water(play, frog, frog.swimming);
}

void blow_up(Play& play, DyingFrog& frog) {
    set_off_blast(play, frog.x, frog.y, frog.is_players);
    spill_blood(play, frog.x, frog.y, 3);
    throw_flames(play, frog.x, frog.y);
    play.destroy(frog);
}

}  // namespace

void put_out_fire_frog(Play& play, Monster& fire_frog) {
    auto& frog = play.spawn<Hopper>(Kind::Frog, fire_frog.x, fire_frog.y);
    frog.condition = fire_frog.condition;
    frog.doing = as<Hopper>(fire_frog).doing;
    play.destroy(fire_frog);
}

const MonsterBehaviour behaviour::frog{frog_species, hopper_rules};
const MonsterBehaviour behaviour::fire_frog{fire_frog_species, hopper_rules};
const MonsterBehaviour behaviour::zombie{zombie_species, hopper_rules};

const Behaviour behaviour::dying_fire_frog = Rules<DyingFrog>{
    .create = rule<create_dying_frog>, .timers = {{{detonation, rule<blow_up>}}}, .step = rule<step_dying_frog>};

}  // namespace whipcrack
