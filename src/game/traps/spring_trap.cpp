// A spring throws whatever stands squarely on it high into the air.
#include "game/core/behaviour.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

struct Spring : Entity {
    int frames_to_reset = 0;

    void list(Fields& fields) const { fields.add("counter", frames_to_reset); }
};

/// Says whether it was ready, and the thing near enough to its middle.
bool fire_spring(Play& play, Spring& spring, Entity& thing, Real off_centre, int lift, int speed) {
    if (spring.sprite != Sprite::SpringTrap || spring.frames_to_reset != 0 || abs(off_centre) >= 6) return false;
    spring.show(Sprite::SpringTrapSprung);
    spring.frames_to_reset = 10;
    play.sound(Sound::Boing);
    thing.y -= lift;
    thing.vy = -speed;
    return true;
}

void launch_monster(Play& play, Spring& spring, Monster& monster) {
    if (monster.kind == Kind::Bat || monster.kind == Kind::Ufo) return;
    if (fire_spring(play, spring, monster, monster.x - spring.x, 16, 8)) monster.vx += sign(monster.facing);
}

void launch_item(Play& play, Spring& spring, Item& item) {
    if (item.held || has_left_the_level(item)) return;
    if (fire_spring(play, spring, item, item.x - (spring.x + 8), 24, 8) && item.kind == Kind::Damsel)
        item.vx += sign(as<Damsel>(item).facing);
}

void launch_player(Play& play, Spring& spring, Entity& hero) {
    if (play.player.on_ground() && hero.sprite != Sprite::PExit && hero.sprite != Sprite::DamselExit)
        fire_spring(play, spring, hero, hero.x - (spring.x + 8), 16, 16);
}

void step_spring(Play& play, Spring& spring) {
    if (play.view.sees(spring, 16, 0) && spring.frames_to_reset > 0) --spring.frames_to_reset;
    need_support(play, spring, 16, 0);
}

Rest rest_of_spring(Play& play, const Spring& spring) {
    return spring.frames_to_reset == 0 && spring.sprite == Sprite::SpringTrap ? rest_on_support(play, spring)
                                                                              : Rest::None;
}

}  // namespace

const Behaviour behaviour::spring_trap = Rules<Spring>{
    .step = rule<step_spring>,
    .rest = rule<rest_of_spring>,
    .meetings = {{{Kind::Monster, rule<launch_monster>},
                  {Kind::Item, rule<launch_item>},
                  {Kind::Hero, rule<launch_player>}}},
    .animation_end = [](Play&, Spring& spring) { spring.show(Sprite::SpringTrap); },
};

}  // namespace whipcrack
