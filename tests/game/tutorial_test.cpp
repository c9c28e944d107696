// The built-in tutorial, played from the boot screen to its end.
#include <fmt/format.h>

#include <sstream>

#include "game/core/play.hpp"
#include "game/stage.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

/// One move after another: the keys, joined by plus signs, and for how many frames they are held.
constexpr std::string_view lessons =
    "wait 5  enter 1  wait 5  enter 1  wait 40  enter 1  wait 10  enter 1  wait 40  left 70  wait 10  up 2  wait 50 "
    // Over the step, up the ledge, past the snake and up the ladder.
    "right 20  right+Z 16  right 20  right+Z 12  right 4  right+Z 12  right 28  right+Z 16  right 4  right+Z 16 "
    "right 94  wait 10  up 190  left+Z 8  wait 20 "
    // Across the pit, under the low roof, and off the edge.
    "left+shift 8  left+shift+Z 16  left+shift 10  left 44  wait 8  down+left 160  wait 20  down+Z 4  wait 40 "
    // A crate, a bomb by the wall, and a plain walk to the door.
    "right 15  wait 10  up 2  up+X 2  wait 30  right 40  wait 6  down 4  down+A 2  left 40  wait 130 "
    "right 70  wait 10  up 2  wait 60";

Replay replay_of(std::string_view moves) {
    std::string script = "seed 7";
    int frame = 0;
    std::istringstream words{std::string(moves)};
    std::string keys;
    for (int frames = 0; words >> keys >> frames; frame += frames) {
        std::istringstream each(keys);
        for (std::string key; keys != "wait" && std::getline(each, key, '+');)
            script += fmt::format("; {} hold {} {}", frame, key, frames);
    }
    return scripted(fmt::format("{}; frames {}", script, frame));
}

void expect_finished_on_a_whole_floor(const Replay& replay) {
    constexpr int wall_x = 336;
    constexpr int floor_y = 176;
    std::string walls;
    Room last = Room::Intro;
    const Trial trial(builtin_rules(), replay, [&](Play& play, int frame) {
        last = play.world.room;
        if (last != Room::Tutorial || abs(play.hero().x - wall_x) > 64 || abs(play.hero().y - floor_y) > 32) return;
        const char wall = play.solid_at(wall_x + 8, floor_y - 8) ? '#' : '.';
        if (!walls.ends_with(wall)) walls += wall;
        for (int x = wall_x - 64; x < wall_x + 64; x += 16) ASSERT_TRUE(play.solid_at(x, floor_y)) << frame;
        EXPECT_EQ(play.run.life, 4);
    });
    EXPECT_EQ(walls, "#.");
    EXPECT_EQ(last, Room::MinesTally);
}

TEST(Tutorial, ItsBombOpensTheWallAndLeavesTheFloor) { expect_finished_on_a_whole_floor(replay_of(lessons)); }

TEST(Tutorial, ARunFromBeforeItsFloorWasHardStillFinishesIt) {
    const std::filesystem::path file = WHIPCRACK_SHARED_DIR "/cases/tutorial.txt";
    if (!std::filesystem::exists(file)) GTEST_SKIP() << "there is no ../shared";
    expect_finished_on_a_whole_floor(read_replay(file));
}

}  // namespace
}  // namespace whipcrack
