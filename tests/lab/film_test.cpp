#include "lab/clip/film.hpp"

#include <gtest/gtest.h>

#include "content/load.hpp"

namespace whipcrack {
namespace {

TEST(Film, SpacedPicturesAreTheMiddlesOfEqualPartsAndNoOthers) {
    const Pack pack = builtin_pack(Parts::Silent);
    const Replay replay = parse_replay("start level 1\n14 hold z 10\nframes 30\n", "run.txt");
    const Film film(replay, pack, {.first_frame = 6});
    const auto pictures = [&](int count) {
        std::vector<std::vector<std::uint32_t>> all;
        film.spaced_pictures(count, [&](int /*index*/, const Picture& picture) { all.push_back(picture.pixels); });
        return all;
    };
    const auto every = pictures(film.frames());
    ASSERT_EQ(every.size(), 24U);
    EXPECT_TRUE(every[11] != every[12]);
    EXPECT_TRUE(pictures(1) == (decltype(every){every[12]}));
    EXPECT_TRUE(pictures(3) == (decltype(every){every[4], every[12], every[20]}));
}

}  // namespace
}  // namespace whipcrack
