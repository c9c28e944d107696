#include "lab/clip/film.hpp"

#include <gtest/gtest.h>

#include <algorithm>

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

TEST(Film, EndsWhereTheGameQuits) {
    const Pack pack = builtin_pack(Parts::Silent);
    const Replay replay = parse_replay("start level 1\n10 close\nframes 30\n", "run.txt");
    EXPECT_EQ(Film(replay, pack, {}).frames(), 11);
    EXPECT_EQ(Film(replay, pack, {.first_frame = 2, .last_frame = 5}).frames(), 4);
}

TEST(Film, SoundsTheSameWhateverThePlayersVolumes) {
    const Pack pack = builtin_pack(Parts::All);
    const auto sound_of = [&](const Replay& replay) {
        Samples all;
        Film(replay, pack, {}).each_sound([&](auto some) { all.insert(all.end(), some.begin(), some.end()); });
        return all;
    };
    const Replay usual = parse_replay("start level 1\n14 hold z 10\nframes 30\n", "run.txt");
    Replay muted = usual;
    muted.setup.settings.music_volume = muted.setup.settings.sound_volume = 0;
    const Samples heard = sound_of(muted);
    EXPECT_GT(std::ranges::max(heard), 1000);
    EXPECT_TRUE(heard == sound_of(usual));
}

}  // namespace
}  // namespace whipcrack
