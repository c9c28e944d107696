// Stepping a world by held keys.
#pragma once

#include <vector>

#include "game/game.hpp"
#include "game/world/world.hpp"
#include "session/keys.hpp"

namespace whipcrack::search {

/// One for each frame.
using Keys = std::vector<HeldKeys>;

namespace held_key {
inline constexpr HeldKeys up = key_of(Action::Up);
inline constexpr HeldKeys down = key_of(Action::Down);
inline constexpr HeldKeys left = key_of(Action::Left);
inline constexpr HeldKeys right = key_of(Action::Right);
inline constexpr HeldKeys sides = left | right;
inline constexpr HeldKeys jump = key_of(Action::Jump);
inline constexpr HeldKeys attack = key_of(Action::Attack);
inline constexpr HeldKeys run = key_of(Action::Run);
inline constexpr HeldKeys bomb = key_of(Action::Bomb);
inline constexpr HeldKeys rope = key_of(Action::Rope);
}  // namespace held_key

inline void play_keys(World& world, const Content& content, HeldKeys keys) {
    const KeyChanges events = key_changes(world, keys);
    step(world, content, {events.begin(), events.end()});
}

inline bool is_lost(const World& world) {
    return world.run.life <= 0 || world.player.dead || world.stopped() || world.quit;
}

/// Folds a number into a hash.
constexpr std::uint64_t stirred(std::uint64_t hash, std::int64_t part) {
    return (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(part)) * 0x9e3779b97f4a7c15;
}

}  // namespace whipcrack::search
