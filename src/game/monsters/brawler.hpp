// What monsters share that can be knocked out, carried, and left lying dead.
#pragma once

#include "game/monsters/walking.hpp"

namespace whipcrack {

struct BrawlerSprites {
    Sprite stand, run, stunned, bouncing, dropping, flung, flung_back, dead, held, held_dead;
};

/// Whether a block has closed on it. It lies lower when it is down.
bool brawler_crushed(Play& play, const Monster& monster);

/// Stands until its frames run out. Beside a wall it hops, and loses patience sooner.
void loiter(Play& play, std::derived_from<Monster> auto& monster) {
    const Contacts& touching = monster.contacts;
    if (touching.bottom && (wall_ahead(play, monster, Facing::Left) || wall_ahead(play, monster, Facing::Right))) {
        monster.set_velocity(sign(monster.facing), -6);
        monster.frames_to_go -= 10;
    }
    if (monster.vy < 0 && touching.top) monster.vy = 0;
    if (touching.bottom && monster.frames_to_go > 0) --monster.frames_to_go;
    if (monster.frames_to_go < 1) set_off(play, monster);
}

/// If it is on its feet with no hit points.
inline void drop_dead(Monster& monster) {
    if (!monster.is_down() && monster.hit_points < 1) monster.condition = Condition::Dead;
}

/// On first hitting the floor it bleeds, and from then on it counts down. Says whether it is to get up.
bool lie_stunned(Play& play, Monster& monster, int drops);

/// Bounces a limp body about. It keeps the lower bounds that it has for this, even after it gets up.
void tumble_limply(Monster& monster);

/// The same, and it is dead once it lies still with no hit points.
void come_to_rest(Monster& monster);

/// Slows it, and picks its sprite unless it is lying down or throwing.
void finish_brawler_step(Monster& monster, const BrawlerSprites& sprites, bool is_throwing = false);

/// Says whether it has got hold of the player.
bool grapple(Play& play, Monster& monster);

/// The player is hurt by the first wall or floor on the way.
void throw_player(Play& play, Monster& monster, Sprite throwing);

/// Its touch: he stomps it, or it hurls him over its shoulder. Under a low roof it bites instead.
template <class Thrower>
void wrestle(Play& play, Thrower& monster, Sprite throwing) {
    if (!grapple(play, monster) || monster.doing == Thrower::Throwing) return;
    monster.doing = Thrower::Throwing;
    throw_player(play, monster, throwing);
}

template <class Thrower>
void finish_throw(Thrower& monster, Sprite throwing, Sprite standing, typename Thrower::Doing next) {
    if (monster.sprite != throwing) return;
    switch_to(monster, next);
    monster.show(standing);
}

/// Its touch: he stomps it, or it throws him back bleeding.
void scuffle(Play& play, Monster& monster, Cause cause);

/// How it looks while it is stunned.
void show_reeling(Monster& monster, const BrawlerSprites& sprites);

}  // namespace whipcrack
