// Items that the attack key uses instead of throwing.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

constexpr bool is_weapon(Kind kind) {
    using enum Kind;
    return kind == Machete || kind == Mattock || kind == Pistol || kind == Shotgun || kind == WebCannon ||
           kind == Sceptre || kind == Bow || kind == Teleporter;
}

void use_weapon(Play& play, Actor& hero, Actor& weapon);

/// Leaves a gun at 6 to 8 pixels a frame, or faster if the shooter runs that way.
Actor& shoot(Play& play, Kind shot, const Actor& shooter, Facing facing, Point from);
void flash_muzzle(Play& play, Facing facing, Real x, Real y);

inline constexpr int shotgun_pellets = 6;

// bow.cpp
void draw_bow(Play& play);
void work_bow(Play& play);

/// Does nothing unless he holds the bow.
void fire_bow(Play& play);

// teleporter.cpp
void teleport(Play& play, Actor& hero);

}  // namespace whipcrack
