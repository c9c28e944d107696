// What monsters share that can be knocked out, carried, and left lying dead.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

struct BrawlerSprites {
    Sprite stand, run, stunned, bouncing, dropping, flung, flung_back, dead, held, held_dead;
};

/// Whether a block has closed on it. It lies lower when it is down.
bool brawler_crushed(Play& play, const Actor& monster);

/// On first hitting the floor it bleeds, and from then on it counts down to getting up.
void lie_stunned(Play& play, Actor& monster, int drops, Status on_waking);

/// Bounces a limp body about. It keeps the lower bounds that it has for this, even after it gets up.
void tumble_limply(Actor& monster);

/// Slows it, and picks its sprite unless it is lying down.
void finish_brawler_step(Actor& monster, const BrawlerSprites& sprites);

/// Hurls him over its shoulder, to be hurt by the first wall or floor that he hits.
void throw_player(Play& play, Actor& monster, Sprite throwing);

/// Every sixth call sends a glance ahead, which enrages all Cavemen nearby if it reaches the player.
void keep_watch(Play& play, Actor& monster);

}  // namespace whipcrack
