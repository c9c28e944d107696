// A spring throws whatever stands squarely on it high into the air.
#include "game/behaviour.hpp"
#include "game/monsters/damsel.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

/// Says whether it was ready, and the thing near enough to its middle.
bool fire_spring(Play& play, Actor& spring, Actor& thing, Real off_centre, int lift, int speed) {
    if (spring.sprite != Sprite::SpringTrap || spring.counter != 0 || abs(off_centre) >= 6) return false;
    spring.show(Sprite::SpringTrapSprung);
    spring.counter = 10;
    play.sound(Sound::Boing);
    thing.y -= lift;
    thing.vy = -speed;
    return true;
}

void launch_monster(Play& play, Actor& spring, Actor& monster) {
    if (monster.kind == Kind::Bat || monster.kind == Kind::UFO) return;
    if (fire_spring(play, spring, monster, monster.x - spring.x, 16, 8)) monster.vx += sign(monster.facing);
}

void launch_item(Play& play, Actor& spring, Actor& item) {
    if (item.held || has_left_the_level(item)) return;
    if (fire_spring(play, spring, item, item.x - (spring.x + 8), 24, 8) && item.kind == Kind::Damsel)
        item.vx += sign(item.facing);
}

void launch_player(Play& play, Actor& spring, Actor& hero) {
    if (play.player.on_ground() && hero.sprite != Sprite::PExit && hero.sprite != Sprite::DamselExit)
        fire_spring(play, spring, hero, hero.x - (spring.x + 8), 16, 16);
}

void step_spring(Play& play, Actor& spring) {
    if (play.view.sees(spring, 16, 0) && spring.counter > 0) --spring.counter;
    need_support(play, spring, 16, 0);
}

}  // namespace

const Behaviour behaviour::spring_trap{
    .step = step_spring,
    .meetings = {{{Kind::Enemy, launch_monster}, {Kind::Item, launch_item}, {Kind::Player1, launch_player}}},
    .animation_end = [](Play&, Actor& spring) { spring.show(Sprite::SpringTrap); },
};

}  // namespace whipcrack
