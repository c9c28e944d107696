// A program of its own, because it replaces the allocator to count its calls.
#include <gtest/gtest.h>

#include <memory>

#include "cli/allocations.hpp"
#include "content/load.hpp"
#include "game/game.hpp"
#include "game/world/world.hpp"
#include "shell/demo.hpp"

namespace whipcrack {
namespace {

TEST(Heap, NeitherAStepNorACopyAllocatesInAnyLevel) {
    const Pack pack = builtin_pack(Parts::Silent);
    const Content content{&pack, {}};
    const Replay demo = demo_replay();
    const auto world = std::make_unique<World>();
    const auto copy = std::make_unique<World>();
    ASSERT_GT(allocations().count, 0U);
    for (int level = 1; level <= 16; ++level) {
        start(*world, content, setup_for_level(level, level));
        const std::size_t before = allocations().count;
        for (int frame = 0; frame < demo.frames; ++frame) step(*world, content, demo.input.at(frame));
        *copy = *world;
        EXPECT_EQ(allocations().count, before) << "level " << level;
    }
}

}  // namespace
}  // namespace whipcrack
