// The Megamouth patrols the bed of a lake, and rushes him if he swims. The actor is only its head.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int body_length = 48;

void create_megamouth(Play& play, Actor& fish) {
    create_monster(play, fish);
    fish.own = own::Fish{.direction = 180};
    fish.can_pick_up = false;
}

void disgorge(Play& play, Actor& fish) {
    count_kill(play, fish);
    const Point wound = play.random.beyond(fish.x + 22, fish.y + 14, 0, 4);
    spill_blood(play, wound.x, wound.y, 4);
    scatter_big_bones(play, fish.x + 22, fish.y + 14);
    for (int crate = 0; crate < 4; ++crate) toss_out(play, play.spawn(Kind::Crate, fish.x + 16, fish.y + 16));
    play.destroy(fish);
}

bool is_open_water(Play& play, Real x, Real y) { return play.liquid_at(x, y) && !play.solid_at(x, y); }

bool has_room_to_turn_left(Play& play, const Actor& fish) {
    return !play.solid_within(fish.x - 32, fish.y, fish.x, fish.y + 32);
}

void start_turning(Actor& fish, Facing to) {
    fish.status = Status::Turning;
    fish.as<own::Fish>().direction = by_side(to, 180, 0);
    if (to == Facing::Left) fish.x -= body_length;
    fish.show(by_side(to, Sprite::JawsTurnL, Sprite::JawsTurnR));
    fish.image = 0;
}

void level_out(Actor& fish) {
    Real& direction = fish.as<own::Fish>().direction;
    direction = direction > 90 && direction < 270 ? 180 : 0;
    fish.status = Status::Idle;
}

bool is_in_the_lake(const Player& player) { return player.swimming && !player.dead; }

void patrol_lake(Play& play, Actor& fish) {
    const bool right = fish.as<own::Fish>().direction == 0;
    if (is_open_water(play, fish.x + (right ? 18 : -2), fish.y + 16)) move_by(play, fish, right ? 2 : -2, 0);
    else if (right && has_room_to_turn_left(play, fish)) start_turning(fish, Facing::Left);
    else if (!right && !play.solid_within(fish.x + 16, fish.y, fish.x + 48, fish.y + 32))
        start_turning(fish, Facing::Right);
    if (!on_floor(play, fish, 2)) fish.y += 1;
    if (is_in_the_lake(play.player)) fish.status = Status::Attacking;
}

void surge(Play& play, Actor& fish) {
    if (!is_in_the_lake(play.player)) return level_out(fish);
    const Actor& hero = play.hero();
    Real& direction = fish.as<own::Fish>().direction;
    if (fish.sprite == Sprite::JawsLeft || fish.sprite == Sprite::JawsRight)
        direction = direction_of(hero.x - (fish.x + 8), hero.y - 8 - (fish.y + 16));
    const bool he_is_left = hero.x < fish.x + 8;
    if (he_is_left && fish.sprite == Sprite::JawsRight && has_room_to_turn_left(play, fish))
        return start_turning(fish, Facing::Left);
    if (!he_is_left && fish.sprite == Sprite::JawsLeft && !play.solid_at(fish.x - 2, fish.y + 16))
        return start_turning(fish, Facing::Right);
    const Point unit = heading(direction, 1);
    if (is_open_water(play, fish.x + unit.x, fish.y + unit.y)) move_by(play, fish, 3 * unit.x, 3 * unit.y);
}

void step_megamouth(Play& play, Actor& fish) {
    if (!play.view.sees(fish, 48, 48)) return;
    if (!play.liquid_at(fish.x + 8, fish.y + 16)) --fish.hit_points;
    if (fish.hit_points < 1) disgorge(play, fish);
    if (fish.status == Status::Idle) patrol_lake(play, fish);
    else if (fish.status == Status::Attacking) surge(play, fish);
    else if (fish.status == Status::Recovering && fish.counter-- <= 0) level_out(fish);
    if (int& frames = fish.as<own::Fish>().frames_to_bubble; frames-- <= 0) {
        play.spawn(Kind::Bubble, fish.x, fish.y + 16);
        frames = 40;
    }
    if (fish.sprite == Sprite::JawsLeft) fish.bounds = {0, 0, 16 + body_length, 32};
    if (fish.sprite == Sprite::JawsRight) fish.bounds = {-body_length, 0, 16, 32};
}

void finish_turning(Play& /*play*/, Actor& fish) {
    if (fish.sprite != Sprite::JawsTurnL && fish.sprite != Sprite::JawsTurnR) return;
    if (fish.sprite == Sprite::JawsTurnR) fish.x += body_length;
    fish.show(fish.sprite == Sprite::JawsTurnL ? Sprite::JawsLeft : Sprite::JawsRight);
    fish.status = Status::Recovering;
    fish.counter = 40;
}

}  // namespace

const Behaviour behaviour::megamouth{
    .create = create_megamouth, .step = step_megamouth, .animation_end = finish_turning};

}  // namespace whipcrack
