// Input as the keys that are down on a frame, which is how searches and agents give it.
#pragma once

#include <cstdint>

#include "base/fixed_vector.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

struct World;

/// One bit for each Action.
using HeldKeys = std::uint16_t;

constexpr HeldKeys key_of(Action action) { return static_cast<HeldKeys>(1U << static_cast<unsigned>(action)); }

using KeyChanges = FixedVector<InputEvent, std::tuple_size_v<KeyBindings>>;

/// The presses and releases that leave just these of the actions' keys down.
KeyChanges key_changes(const World& world, HeldKeys wanted);

HeldKeys keys_down(const World& world);

}  // namespace whipcrack
