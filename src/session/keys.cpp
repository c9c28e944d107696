#include "session/keys.hpp"

#include "game/world/world.hpp"

namespace whipcrack {

KeyChanges key_changes(const World& world, HeldKeys wanted) {
    // By key, as a replay may have bound two actions to one.
    std::bitset<256> after;
    for (unsigned rest = wanted % (1U << world.keys.size()); rest != 0; rest &= rest - 1)
        after[world.keys[static_cast<std::size_t>(std::countr_zero(rest))]] = true;
    std::bitset<256> changing = world.buttons.down ^ after;
    KeyChanges events;
    for (const Button key : world.keys) {
        if (!changing[key]) continue;
        changing[key] = false;
        events.push_back({after[key] ? InputEvent::Type::Press : InputEvent::Type::Release, key});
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
