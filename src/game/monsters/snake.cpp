// The Snake paces a ledge and sometimes rests.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

void create_snake(Play& play, Actor& snake) {
    create_monster(play, snake);
    snake.facing = Facing::Right;
    snake.vx = 2.5_r;
}

bool way_is_barred(Play& play, const Actor& snake, Facing side) {
    return !floor_ahead(play, snake, side) || wall_ahead(play, snake, side);
}

void pace(Play& play, Actor& snake) {
    if (against_a_wall(play, snake)) snake.turn_round();
    if (!floor_ahead(play, snake, snake.facing)) snake.turn_round();
    snake.vx = sign(snake.facing);
    if (way_is_barred(play, snake, Facing::Left) && way_is_barred(play, snake, Facing::Right)) {
        snake.facing = wall_ahead(play, snake, Facing::Left) ? Facing::Right : Facing::Left;
        snake.vx = 0;
    }
    if (play.random.one_in(100)) rest(play, snake);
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

    if (play.solid_covers(area_of_bounds(snake))) snake.y -= 2;
    snake.image_speed = snake.vx == 0 ? 0.2_r : 0.4_r;
    snake.show(Sprite::SnakeWalkL);
}

}  // namespace

const Behaviour behaviour::snake{.create = create_snake, .step = step_snake};

}  // namespace whipcrack
