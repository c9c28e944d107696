// What the Caveman, the Yeti and the Hawkman share: they stand, wander, keep watch and charge.
#pragma once

#include "game/monsters/brawler.hpp"

namespace whipcrack {

struct Prowler {
    BrawlerSprites sprites;
    Rule wander;
    Rule charge;
};

void create_prowler(Play& play, Actor& monster);

/// Falls, and notes what it touches. Says whether it is in view.
bool start_prowling(Play& play, Actor& monster);

/// Each of these applies only if it is due.
void be_crushed_flat(Play& play, Actor& monster);
void drop_dead(Actor& monster);

/// The rest of its step.
void prowl(Play& play, Actor& monster, const Prowler& ways);

/// From wall to wall, for good.
void charge(Play& play, Actor& monster);

}  // namespace whipcrack
