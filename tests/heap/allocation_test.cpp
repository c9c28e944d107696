// A program of its own, because it replaces the allocator to count its calls.
#include <gtest/gtest.h>

#include <cstdlib>
#include <memory>

#include "content/load.hpp"
#include "game/game.hpp"
#include "game/world.hpp"
#include "shell/demo.hpp"

namespace {
long allocations = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
// NOLINTEND(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)

namespace whipcrack {
namespace {

TEST(Heap, NeitherAStepNorACopyAllocatesInAnyLevel) {
    const Pack pack = builtin_pack(Parts::Silent);
    const Content content{&pack, {}};
    const Replay demo = demo_replay();
    const auto world = std::make_unique<World>();
    const auto copy = std::make_unique<World>();
    ASSERT_GT(allocations, 0);
    for (int level = 1; level <= 16; ++level) {
        start(*world, content, setup_for_level(level, level));
        const long before = allocations;
        for (int frame = 0; frame < demo.frames; ++frame) step(*world, content, demo.input.at(frame));
        *copy = *world;
        EXPECT_EQ(allocations, before) << "level " << level;
    }
}

}  // namespace
}  // namespace whipcrack
