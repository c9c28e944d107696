#include "game/monsters/flight.hpp"

namespace whipcrack {

void fly_about(Entity& flier, Real direction, int speed) {
    const Point stride = heading(direction, speed);
    flier.set_velocity(stride.x, stride.y);
}

void swoop(Play& play, Entity& flier, int speed) {
    const Entity& hero = play.hero();
    const Point prey = offset_to_player(play, flier);
    Real direction = direction_of(prey.x, prey.y);
    if ((prey.x > 0 && wall_at(play, flier, Facing::Right)) || (prey.x < 0 && wall_at(play, flier, Facing::Left)))
        direction = prey.y < 0 ? straight_up : straight_down;
    if (abs(hero.x - flier.x) > 8 &&
        ((prey.y < 0 && under_ceiling(play, flier)) || (prey.y > 0 && on_floor(play, flier))))
        direction = prey.x < 0 ? 180 : 0;
    if (direction > 180 && direction < 360 && play.liquid_at(flier.x + 8, flier.y + 16)) direction = straight_up;
    if (hero.y < flier.y || !play.liquid_at(flier.x, flier.y + 12)) fly_about(flier, direction, speed);
}

}  // namespace whipcrack
