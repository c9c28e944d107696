// The Alien bails out of a wrecked UFO, floats down on a parachute, and then paces like a Snake.
#include "game/monsters/monster.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

void step_alien(Play& play, Actor& alien) {
    if (!endure_world(play, alien)) return;
    move(play, alien);
    if (crushed(play, alien)) alien.hit_points = 0;
    if (alien.hit_points < 1) die(play, alien);
    alien.vy += 0.6_r;
    if (on_floor(play, alien)) alien.vy = 0;
    if (alien.status == Status::Idle) return finish_resting(play, alien);
    if (alien.status != Status::Walking) return;
    if (wall_at(play, alien, Facing::Right)) alien.facing = Facing::Left;
    if (wall_at(play, alien, Facing::Left)) alien.facing = Facing::Right;
    shun_drop(play, alien);
    pace_on(play, alien);
}

void eject(Play& play, Actor& pilot) {
    pilot.bounds = {-4, -4, 4, 4};
    pilot.vy = -6;
    pilot.image_speed = 0.6_r;
    pilot.counter = sign(roll_facing(play));  // The way that it will drift, until a wall stops it.
}

void touch_down(Play& play, Actor& pilot, Body& /*ground*/) {
    play.spawn(Kind::Alien, pilot.x - 8, pilot.y - 12);
    play.destroy(pilot);
}

void shoot_up(Play& play, Actor& pilot) {
    pilot.vy += 0.5_r;
    if (pilot.vy >= 0 || under_ceiling(play, pilot)) {
        pilot.vy = 0;
        pilot.status = Status::Hovering;
        pilot.show(Sprite::AlienDeploy);
    }
    if (play.random.one_in(5)) play.spawn(Kind::Burn, play.random.around(pilot.x, pilot.y, 3));
}

void step_pilot(Play& play, Actor& pilot) {
    const View& view = play.view;
    if (!view.sees(pilot, 20, 16) || pilot.x >= view.x + View::width + 4) return;
    pilot.move_to(pilot.x + pilot.vx, pilot.y + pilot.vy);
    if (pilot.status != Status::Hovering) return shoot_up(play, pilot);
    pilot.set_velocity(pilot.counter, 2);
    if (play.solid_at(pilot.x, pilot.y + 6)) touch_down(play, pilot, pilot);
    else if (play.solid_at(pilot.x + (8 * pilot.counter), pilot.y)) pilot.counter = 0;
}

void touch_as_pilot(Play& play, Actor& pilot, Actor& hero) {
    if (play.player.can_stomp() && hero.y < pilot.y - 3) {
        bounce_off_head(play);
        for (int drop = 0; drop < 3; ++drop) play.spawn(Kind::Blood, hero.x + 8, hero.y + 8);
        count_kill(play, species_of(Kind::Alien));
        play.destroy(pilot);
    } else if (play.player.frames_invincible == 0) {
        buffet(play, pilot, Cause::Unrecorded);
    }
}

void open_parachute(Play& /*play*/, Actor& pilot) {
    if (pilot.sprite == Sprite::AlienDeploy) pilot.show(Sprite::AlienParachute);
}

}  // namespace

const Behaviour behaviour::alien{.create = create_walker, .step = step_alien};

const Behaviour behaviour::ejected_alien{
    .create = eject,
    .step = step_pilot,
    .outside_room = vanish,
    .meetings = {{{Kind::Player1, touch_as_pilot}, {Kind::Web, touch_down}}},
    .animation_end = open_parachute,
};

}  // namespace whipcrack
