// The Snake paces a ledge and sometimes rests.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

void pace(Play& play, Actor& snake) {
    if (against_a_wall(play, snake)) snake.turn_round();
    if (!floor_ahead(play, snake, snake.facing)) snake.turn_round();
    pace_on(play, snake);
}

void step_snake(Play& play, Actor& snake) {
    if (!endure_world(play, snake)) return;
    fall(play, snake);
    if (crushed(play, snake)) snake.hit_points = 0;
    if (snake.hit_points < 1) die(play, snake);
    if (on_floor(play, snake)) snake.vy = 0;

    if (snake.status == Status::Walking) pace(play, snake);
    else if (snake.counter > 0) --snake.counter;
    else set_off(play, snake);

    climb_out_of_solids(play, snake);
    snake.image_speed = snake.vx == 0 ? 0.2_r : 0.4_r;
    snake.show(Sprite::SnakeWalkL);
}

}  // namespace

const Behaviour behaviour::snake{.create = create_walker, .step = step_snake};

}  // namespace whipcrack
