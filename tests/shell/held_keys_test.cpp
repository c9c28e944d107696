#include <gtest/gtest.h>

#include "game/world/world.hpp"
#include "session/keys.hpp"

namespace whipcrack {
namespace {

TEST(HeldKeys, ChangeEachKeyOnceEvenIfActionsShareIt) {
    Random dice(1);
    const auto world = std::make_unique<World>();
    for (int trial = 0; trial < 500; ++trial) {
        world->buttons = {};
        for (Button& key : world->keys) {
            key = static_cast<Button>(dice.roll('A', 'P'));
            world->buttons.down[key] = dice.one_in(2);
        }
        const auto wanted = static_cast<HeldKeys>(dice.roll(0, 4095));
        std::bitset<256> expected;
        for (std::size_t action = 0; action < world->keys.size(); ++action)
            if ((wanted & key_of(static_cast<Action>(action))) != 0) expected[world->keys[action]] = true;

        const std::size_t differing = (world->buttons.down ^ expected).count();
        const KeyChanges changes = key_changes(*world, wanted);
        for (const InputEvent& event : changes) world->buttons.take(event);
        EXPECT_EQ(world->buttons.down, expected);
        EXPECT_EQ(changes.size(), differing);
    }
}

}  // namespace
}  // namespace whipcrack
