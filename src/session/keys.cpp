#include "session/keys.hpp"

#include "game/world/world.hpp"

namespace whipcrack {

KeyChanges key_changes(const World& world, HeldKeys wanted) {
    // By key, as a replay may have bound two actions to one. Random input leaves no branch to be guessed.
    std::array<std::uint8_t, 256> after;
    for (const Button key : world.keys) after[key] = 0;
    for (unsigned rest = wanted; const Button key : world.keys) after[key] |= std::exchange(rest, rest >> 1) & 1U;
    constexpr std::uint8_t told = 2;
    KeyChanges events;
    for (const Button key : world.keys) {
        const bool is_down = world.buttons.down[key];
        events.push_back_if(std::exchange(after[key], told) == (is_down ? 0 : 1),
                            {is_down ? InputEvent::Type::Release : InputEvent::Type::Press, key});
    }
    return events;
}

HeldKeys keys_down(const World& world) {
    HeldKeys keys = 0;
    for (std::size_t action = 0; action < world.keys.size(); ++action)
        if (world.buttons.down[world.keys[action]]) keys |= key_of(static_cast<Action>(action));
    return keys;
}

}  // namespace whipcrack
