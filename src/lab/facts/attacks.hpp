// What each attack does to each creature, found by playing every pair.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/facts/arena.hpp"

namespace whipcrack {

/// What one use of an attack does to an unhurt target at rest.
struct AttackResult {
    int damage = 0;
    int hits = 0;  ///< The frames on which it lost hit points.
    bool killed = false;
    bool melted = false;
    bool collected = false;
    bool stunned = false;
    bool knocked_back = false;
    bool angered = false;
    bool webbed = false;
    bool hurts_him = false;
    bool kills_him = false;
    bool only_at_head = false;
    bool only_when_angry = false;

    [[nodiscard]] bool harms() const { return damage > 0 || killed || melted; }
    bool operator==(const AttackResult&) const = default;
};

std::span<const Attack> all_attacks();

/// Every monster that is not hanging from a ceiling, the Damsel and the Ghost.
std::vector<Kind> all_targets();

/// From the first spot where it does harm, or else the first where it does anything.
/// Throws if the attack cannot be made to touch the target, so that "nothing" is never a miss.
AttackResult try_attack(Arena& arena, const Attack& attack, Kind target);

/// Such as "1 damage, stunned", or "nothing".
std::string in_words(const AttackResult& result);

}  // namespace whipcrack
