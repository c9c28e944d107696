#include "game/monsters/flight.hpp"

namespace whipcrack {
namespace {

constexpr int waking_distance = 90;
constexpr int chasing_distance = 160;
constexpr int up = 90;
constexpr int down = 270;

void fly_about(Actor& flier, Real direction, int speed) {
    const Point stride = heading(direction, speed);
    flier.set_velocity(stride.x, stride.y);
}

}  // namespace

void watch_from_perch(Play& play, Actor& flier, Real distance) {
    const bool disturbed = (distance < waking_distance && play.hero().y > flier.y + 16) || !has_perch(play, flier);
    if (!is_prey(play.player) || !disturbed) return;
    flier.status = Status::Flying;
    play.sound(Sound::Bat);
}

void hunt_by_air(Play& play, Actor& flier, Real distance, int speed) {
    if (distance >= chasing_distance) return seek_perch(play, flier, speed);
    const Actor& hero = play.hero();
    const Point prey = offset_to_player(play, flier);
    Real direction = direction_of(prey.x, prey.y);
    if ((prey.x > 0 && wall_at(play, flier, Facing::Right)) || (prey.x < 0 && wall_at(play, flier, Facing::Left)))
        direction = prey.y < 0 ? up : down;
    if (abs(hero.x - flier.x) > 8 &&
        ((prey.y < 0 && under_ceiling(play, flier)) || (prey.y > 0 && on_floor(play, flier))))
        direction = prey.x < 0 ? 180 : 0;
    if (direction > 180 && direction < 360 && play.liquid_at(flier.x + 8, flier.y + 16)) direction = up;
    if (hero.y < flier.y || !play.liquid_at(flier.x, flier.y + 12)) fly_about(flier, direction, speed);
}

void seek_perch(Play& play, Actor& flier, int speed) {
    if (has_perch(play, flier)) flier.status = Status::Hanging;
    else fly_about(flier, up, speed);
}

}  // namespace whipcrack
