// The ways in which a monster can answer a stomp, a swing and a thrown thing. species.hpp gives each its own.
#pragma once

#include <cstdint>

namespace whipcrack {

enum class Rounding : std::uint8_t { Down, Up, Flat };

struct StompRule {
    int middle = 8;         ///< From its left.
    int reach_across = 12;  ///< From its middle to the player's. Further off, it does not touch him at all.
    int reach_down = 8;     ///< From its top. Lower than that, he is bitten.
    Rounding rounding = Rounding::Down;
    bool needs_wits = false;  ///< He cannot stomp it while he is stunned.
};

constexpr int stomp_damage(Rounding rounding, int frames_falling, bool spike_shoes) {
    if (rounding == Rounding::Flat) return 1;
    // quirk(rising-stomp): rounding up gives 0 while he still rises, so a Yeti or Shopkeeper is stunned but unhurt.
    const int damage = rounding == Rounding::Up ? (frames_falling + 15) / 16 : (frames_falling / 16) + 1;
    return spike_shoes ? 3 * damage : damage;
}

/// How it takes a thrown thing.
enum class Build : std::uint8_t {
    Frail,      ///< Loses a hit point.
    Stunnable,  ///< That, and is stunned.
    Leafy,      ///< The same, shedding a leaf in place of blood.
    Undead,     ///< Stunnable, but frail against pottery, dice, bullets and traps.
    Keeper,     ///< Loses a hit point and attacks.
    Giant,      ///< Loses one at most every ten frames.
    Embalmed,   ///< Loses one at most every twenty.
    Brainy,     ///< Loses one, unless it is still wincing from the last.
    Explosive,  ///< Blows up.
    Molten,     ///< Feels only pottery.
};

/// How it takes one part of a swing.
enum class Lash : std::uint8_t {
    Hurts,        ///< On every frame that it touches.
    Stuns,        ///< Hurts and stuns. Only the Machete hurts again while it is down.
    Prunes,       ///< Hurts and stuns, unless it is stunned. The Machete hurts doubly.
    Provokes,     ///< Knocks it back, at most every ten frames. Only the Machete hurts.
    Shoves,       ///< The same, but it keeps its temper. A Machete, or a Mattock's blow, hurts and stuns.
    Chips,        ///< One hit point whatever the weapon, at most every ten frames.
    HurtsHead,    ///< Only at its head, at most every ten frames.
    PiercesHead,  ///< The same, and the whip does nothing.
    Glances,      ///< Does nothing.
};

}  // namespace whipcrack
