// Items that the attack key uses instead of throwing.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

constexpr bool is_weapon(Kind kind) {
    using enum Kind;
    return kind == Machete || kind == Mattock || kind == Pistol || kind == Shotgun || kind == WebCannon ||
           kind == Sceptre || kind == Bow || kind == Teleporter;
}

void fire_gun(Play& play, Entity& hero, Kind gun);
void wave_sceptre(Play& play, const Entity& hero);

void teleport(Play& play, Entity& hero);

/// Leaves a gun at 6 to 8 pixels a frame, or faster if the shooter runs that way.
Entity& shoot(Play& play, Kind shot, const Entity& shooter, Facing facing, Point from);
void flash_muzzle(Play& play, Facing facing, Real x, Real y);

inline constexpr int shotgun_pellets = 6;

}  // namespace whipcrack
