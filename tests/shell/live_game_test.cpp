#include "shell/run/live_game.hpp"

#include <gtest/gtest.h>

#include "content/load.hpp"
#include "storage/replay_file.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class LiveGameTest : public testing::Test {
protected:
    LiveGame recorded_game() { return {pack, {.setup = setup_for_level(7, 1)}, {.transcript = &transcript}}; }

    static void tick(LiveGame& game, int times) {
        for (int i = 0; i < times; ++i) game.tick();
    }

    std::string recorded_input() const {
        const std::string text = scratch.read("run.txt");
        return text.substr(format_replay_header(parse_replay(text, "run.txt")).size());
    }

    Pack pack = builtin_pack(Parts::Silent);
    Scratch scratch;
    Transcript transcript{{.record_to = scratch.path("run.txt")}};
};

TEST_F(LiveGameTest, LeavingAtTheWelcomeKeepsAnOldRecording) {
    scratch.write("run.txt", "precious");
    LiveGame game = recorded_game();
    tick(game, 5);
    EXPECT_FALSE(game.is_over());
    game.close();
    tick(game, 1);
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(scratch.read("run.txt"), "precious");
}

TEST_F(LiveGameTest, TheKeyThatEndsTheWelcomeDropsNoBomb) {
    LiveGame game = recorded_game();
    EXPECT_TRUE(game.is_at_welcome());
    game.press(1, 'A');
    tick(game, 3);
    game.release(1);
    tick(game, 1);
    EXPECT_EQ(recorded_input(), "frames 3\n");
    EXPECT_FALSE(game.is_at_welcome());
}

TEST_F(LiveGameTest, RecordsKeysLostFocusAndTheClose) {
    LiveGame game = recorded_game();
    game.press(1, 39);
    tick(game, 3);
    game.lose_focus();
    tick(game, 1);
    game.close();
    tick(game, 5);
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(recorded_input(), "0 press right\n2 release right\n3 close\nframes 4\n");
    const Replay recording = read_replay(scratch.path("run.txt"));
    EXPECT_EQ(recording.setup, setup_for_level(7, 1));
    EXPECT_EQ(recording.pack, (PackStamp{pack.name, pack.hash}));
}

TEST_F(LiveGameTest, RecordsTheMousesLastPlaceBeforeItsClick) {
    LiveGame game = recorded_game();
    game.press(9, 1);
    tick(game, 2);
    EXPECT_EQ(scratch.read("run.txt"), "");
    game.press(1, 32);
    game.point_at(1, 1);
    game.press(9, 1);
    game.point_at(40, 112);
    game.release(9);
    tick(game, 4);
    EXPECT_EQ(recorded_input(), "0 mouse 120 336\n0 press mb_left\n1 release mb_left\nframes 3\n");
}

TEST_F(LiveGameTest, PlaybackIgnoresKeysAndEndsWithTheReplay) {
    LiveGame game(pack, parse_replay("start level 1\nframes 6\n1 hold left 2", ""),
                  {.playback = true, .transcript = &transcript});
    game.press(1, 'Z');
    tick(game, 20);
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(recorded_input(), "1 press left\n3 release left\nframes 6\n");
}

TEST_F(LiveGameTest, RefusesAtOnceARecordingThatCannotBeWritten) {
    EXPECT_TRUE(has_text(complaint_of([&] { const Transcript other({.record_to = scratch.path("no/run.txt")}); }),
                         "run.txt: cannot write"));
}

}  // namespace
}  // namespace whipcrack
