// The Bat hangs until he passes below, then flies straight at him, sliding along whatever is in the way.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int waking_distance = 90;
constexpr int chasing_distance = 160;
constexpr int up = 90;
constexpr int down = 270;

void create_bat(Play& play, Actor& bat) {
    create_monster(play, bat);
    bat.status = Status::Hanging;
}

bool has_perch(Play& play, const Actor& bat) { return play.solid_at(bat.x + 8, bat.y - 1); }

void fly(Actor& bat, Real direction) {
    const Point stride = heading(direction, 1);
    bat.set_velocity(stride.x, stride.y);
}

void chase(Play& play, Actor& bat, Point prey) {
    const Actor& hero = play.hero();
    Real direction = direction_of(prey.x, prey.y);
    if ((prey.x > 0 && wall_at(play, bat, Facing::Right)) || (prey.x < 0 && wall_at(play, bat, Facing::Left)))
        direction = prey.y < 0 ? up : down;
    if (abs(hero.x - bat.x) > 8 && ((prey.y < 0 && under_ceiling(play, bat)) || (prey.y > 0 && on_floor(play, bat))))
        direction = prey.x < 0 ? 180 : 0;
    if (direction > 180 && direction < 360 && play.at(Kind::Water, bat.x + 8, bat.y + 16) != nullptr) direction = up;
    if (hero.y < bat.y || play.at(Kind::Water, bat.x, bat.y + 12) == nullptr) fly(bat, direction);
}

/// quirk(drifting-roost): it keeps its speed as it hangs, and so creeps along the ceiling.
void seek_perch(Play& play, Actor& bat) {
    if (has_perch(play, bat)) bat.status = Status::Hanging;
    else fly(bat, up);
}

void step_bat(Play& play, Actor& bat) {
    if (!in_view(play, bat)) return;
    move(play, bat);
    if (crushed(play, bat)) bat.hit_points = -999;
    if (bat.hit_points < 1) die(play, bat);

    const Point prey = offset_to_player(play, bat);
    const Real distance = length(prey.x, prey.y);
    const bool wants_him = !play.player.swimming && !play.player.dead;
    if (bat.status == Status::Hanging) {
        const bool disturbed = (distance < waking_distance && play.hero().y > bat.y + 16) || !has_perch(play, bat);
        if (wants_him && disturbed) {
            bat.status = Status::Attacking;
            play.sound(Sound::Bat);
        }
        bat.show(Sprite::BatHang);
        return;
    }
    if (wants_him && distance < chasing_distance) chase(play, bat, prey);
    else seek_perch(play, bat);
    if (wants_him) bat.show(prey.x < 0 ? Sprite::BatLeft : Sprite::BatRight);
}

}  // namespace

const Behaviour behaviour::bat{.create = create_bat, .step = step_bat};

}  // namespace whipcrack
