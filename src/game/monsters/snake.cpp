// The Snake paces a ledge and sometimes rests.
#include "game/monsters/walking.hpp"

namespace whipcrack {
namespace {

constexpr Species snake_species{.hit_points = 1,
                                .bounds = upright,
                                .image_speed = 0.4_r,
                                .cause = Cause::Snake,
                                .tallied = Tallied::Snake,
                                .tile = 'n'};

struct Snake : Monster {
    enum class Doing : std::uint8_t { Idle, Walking };
    using enum Doing;

    Doing doing = Idle;
};

void pace(Play& play, Snake& snake) {
    if (against_a_wall(play, snake)) snake.turn_round();
    if (!floor_ahead(play, snake, snake.facing)) snake.turn_round();
    pace_on(play, snake);
}

void step_snake(Play& play, Snake& snake) {
    if (!endure_world(play, snake)) return;
    fall(play, snake);
    if (crushed(play, snake)) snake.hit_points = 0;
    if (snake.hit_points < 1) die(play, snake);
    if (on_floor(play, snake)) snake.vy = 0;

    if (is_doing(snake, Snake::Walking)) pace(play, snake);
    else if (snake.frames_to_go > 0) --snake.frames_to_go;
    else set_off(play, snake);

    climb_out_of_solids(play, snake);
    snake.image_speed = snake.vx == 0 ? 0.2_r : 0.4_r;
    snake.show(Sprite::SnakeWalkL);
}

}  // namespace

const MonsterBehaviour behaviour::snake{
    snake_species, Rules<Snake>{.create = rule<create_walker>, .step = rule<step_snake>, .rest = rule<rest_unseen>}};

}  // namespace whipcrack
