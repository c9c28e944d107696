// The Alien bails out of a wrecked UFO, floats down on a parachute, and then paces like a Snake.
#include "game/monsters/touch.hpp"
#include "game/monsters/walking.hpp"

namespace whipcrack {
namespace {

constexpr Species alien_species{.hit_points = 1,
                                .bounds = {2, 6, 14, 16},
                                .image_speed = 0.5_r,
                                .cause = Cause::Alien,
                                .tallied = Tallied::Alien,
                                .tile = 'a'};

struct Alien : Monster {
    enum class Doing : std::uint8_t { Idle, Walking };
    using enum Doing;

    Doing doing = Idle;
};

void step_alien(Play& play, Alien& alien) {
    if (!endure_world(play, alien)) return;
    move(play, alien);
    if (crushed(play, alien)) alien.hit_points = 0;
    if (alien.hit_points < 1) die(play, alien);
    alien.vy += 0.6_r;
    if (on_floor(play, alien)) alien.vy = 0;
    if (is_doing(alien, Alien::Idle)) return finish_resting(play, alien);
    if (!is_doing(alien, Alien::Walking)) return;
    if (wall_at(play, alien, Facing::Right)) alien.facing = Facing::Left;
    if (wall_at(play, alien, Facing::Left)) alien.facing = Facing::Right;
    shun_drop(play, alien);
    pace_on(play, alien);
}

/// It is Idle as it shoots up.
struct Pilot : Entity {
    enum class Doing : std::uint8_t { Idle, Hovering };
    using enum Doing;

    Doing doing = Idle;
    int drift = 0;  ///< Sideways, until a wall stops it.

    void list(Fields& fields) const { fields.add("counter", drift); }
};

void eject(Play& play, Pilot& pilot) {
    pilot.bounds = {-4, -4, 4, 4};
    pilot.vy = -6;
    pilot.image_speed = 0.6_r;
    pilot.drift = sign(roll_facing(play));
}

void touch_down(Play& play, Pilot& pilot, Body& /*ground*/) {
    play.spawn(Kind::Alien, pilot.x - 8, pilot.y - 12);
    play.destroy(pilot);
}

void shoot_up(Play& play, Pilot& pilot) {
    pilot.vy += 0.5_r;
    if (pilot.vy >= 0 || under_ceiling(play, pilot)) {
        pilot.vy = 0;
        pilot.doing = Pilot::Hovering;
        pilot.show(Sprite::AlienDeploy);
    }
    if (play.random.one_in(5)) play.spawn(Kind::Burn, play.random.around(pilot.x, pilot.y, 3));
}

void step_pilot(Play& play, Pilot& pilot) {
    const View& view = play.view;
    if (!view.sees(pilot, 20, 16) || pilot.x >= view.x + View::width + 4) return;
    pilot.move_to(pilot.x + pilot.vx, pilot.y + pilot.vy);
    if (pilot.doing != Pilot::Hovering) return shoot_up(play, pilot);
    pilot.set_velocity(pilot.drift, 2);
    if (play.solid_at(pilot.x, pilot.y + 6)) touch_down(play, pilot, pilot);
    else if (play.solid_at(pilot.x + (8 * pilot.drift), pilot.y)) pilot.drift = 0;
}

void touch_as_pilot(Play& play, Pilot& pilot, Entity& hero) {
    if (play.player.can_stomp() && hero.y < pilot.y - 3) {
        bounce_off_head(play);
        for (int drop = 0; drop < 3; ++drop) play.spawn(Kind::Blood, hero.x + 8, hero.y + 8);
        count_kill(play, Kind::Alien, true);
        play.destroy(pilot);
    } else if (play.player.frames_invincible == 0) {
        buffet(play, pilot, Cause::Unrecorded);
    }
}

void open_parachute(Play& /*play*/, Pilot& pilot) {
    if (pilot.sprite == Sprite::AlienDeploy) pilot.show(Sprite::AlienParachute);
}

}  // namespace

const MonsterBehaviour behaviour::alien{
    alien_species, Rules<Alien>{.create = rule<create_walker>, .step = rule<step_alien>, .rest = rule<rest_unseen>}};

const Behaviour behaviour::ejected_alien = Rules<Pilot>{
    .create = rule<eject>,
    .step = rule<step_pilot>,
    .outside_room = rule<vanish>,
    .meetings = {{{Kind::Hero, rule<touch_as_pilot>}, {Kind::Web, rule<touch_down>}}},
    .animation_end = rule<open_parachute>,
};

}  // namespace whipcrack
