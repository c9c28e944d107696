// The Tunnel Man waits between areas, and digs a shortcut once he has been given enough.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// What is still owed for the shortcut to the area ahead.
inline int owed_for_tunnel(const World& world) {
    return world.room == Room::JungleToIce ? world.career.even_tunnel : world.career.odd_tunnel;
}

/// He comes from the second visit on, for one shortcut at a time.
void maybe_bring_tunnel_man(Play& play);

/// Says whether he keeps the player from going on.
bool is_appealing(Play& play);

/// A tap of up or down changes the gift.
void adjust_gift(Play& play);

}  // namespace whipcrack
