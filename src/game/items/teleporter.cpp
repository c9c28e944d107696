#include "game/core/costume.hpp"
#include "game/effects/effects.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/items/weapons.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

/// Four to eight tiles up or ahead.
void take_aim(Play& play, const Entity& hero, Point& target) {
    const Player& player = play.player;
    if (player.intent.up) {
        target = {hero.x, hero.y - (16 * play.random.roll(4, 8))};
        while (target.y < 16) target.y += 16;
    } else if (!is_crouched(play.world) && player.frames_to_fire == 0) {
        const Real x = hero.x + (16 * play.random.roll(4, 8) * sign(player.facing));
        target = {by_side(player.facing, at_least(x, 8), at_most(x, play.world.room_width - 8)), hero.y};
    }
    // quirk(stale-teleport): otherwise he goes to the last target, or to where a shop last looked for him.
}

}  // namespace

void teleport(Play& play, Entity& hero) {
    Point& target = play.player.last_target;
    take_aim(play, hero, target);
    for (int tries = 0; tries < 3 && target.y > 16; ++tries) {
        if (!play.solid_within(target.x - 4, target.y - 4, target.x + 4, target.y + 4)) break;
        target.y -= 16;
    }
    for (int spark = 0; spark < 3; ++spark)
        play.spawn(Kind::FlareSpark, play.random.beyond(hero.x - 4, hero.y - 4, 0, 8));
    hero.move_to(target.x, target.y);
    bring_ball_and_chain(play);
    if (auto* const monster = as<Monster>(play.met_at(Kind::Monster, hero, hero.x, hero.y))) {
        bleed(play, *monster, hero.x, hero.y, 3);
        monster->hit_points -= 99;
        play.destroy(*monster);
    }
    play.sound(Sound::Teleport);
    play.player.stance = Stance::Falling;
}

}  // namespace whipcrack
