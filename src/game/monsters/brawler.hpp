// What monsters share that can be knocked out, carried, and left lying dead.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

struct BrawlerSprites {
    Sprite stand, run, stunned, bouncing, dropping, flung, flung_back, dead, held, held_dead;
};

/// Whether a block has closed on it. It lies lower when it is down.
bool brawler_crushed(Play& play, const Actor& monster);

/// Stands until its counter runs out. Beside a wall it hops, and loses patience sooner.
void loiter(Play& play, Actor& monster);

/// On first hitting the floor it bleeds, and from then on it counts down to getting up.
void lie_stunned(Play& play, Actor& monster, int drops, Status on_waking);

/// Bounces a limp body about. It keeps the lower bounds that it has for this, even after it gets up.
void tumble_limply(Actor& monster);

/// The same, and it is dead once it lies still with no hit points.
void come_to_rest(Actor& monster);

/// Slows it, and picks its sprite unless it is lying down.
void finish_brawler_step(Actor& monster, const BrawlerSprites& sprites);

/// Its touch: he stomps it, or it hurls him over its shoulder. Under a low roof it bites instead.
void wrestle(Play& play, Actor& monster, Sprite throwing);

inline void finish_throw(Actor& monster, Sprite throwing, Sprite standing, Status next) {
    if (monster.sprite != throwing) return;
    monster.status = next;
    monster.show(standing);
}

/// Its touch: he stomps it, or it throws him back bleeding.
void scuffle(Play& play, Actor& monster, Cause cause);

/// How it looks while it is stunned.
void show_reeling(Actor& monster, const BrawlerSprites& sprites);

}  // namespace whipcrack
