// The Frog, the Fire Frog and the Zombie sit until the player comes near, and then hop that way.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

/// In water it turns into a Frog, which carries on as it was.
void put_out_fire_frog(Play& play, Monster& fire_frog);

}  // namespace whipcrack
