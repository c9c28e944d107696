#include "shell/input/keyboard.hpp"

#include <gtest/gtest.h>

#include "formats/replay/replay.hpp"

namespace whipcrack {
namespace {

/// The frames until nothing more happens, as a replay would give them.
std::string drained(Keyboard& keyboard) {
    std::string text;
    for (int frame = 0;; ++frame) {
        const auto input = keyboard.take_frame();
        if (input.empty()) return text;
        text += format_replay_input(frame, input);
    }
}

TEST(Keyboard, ATapBetweenTwoFramesLastsOneFrame) {
    Keyboard keyboard;
    keyboard.press(1, 'Z');
    keyboard.release(1);
    keyboard.press(2, 'X');
    EXPECT_EQ(drained(keyboard), "0 press Z\n0 press X\n1 release Z\n");
}

TEST(Keyboard, TwoKeysForOneButtonHoldItUntilBothAreUp) {
    Keyboard keyboard;
    keyboard.press(1, 16);
    keyboard.press(1, 16);
    keyboard.press(2, 16);
    keyboard.release(1);
    EXPECT_EQ(drained(keyboard), "0 press shift\n");
    keyboard.release(2);
    EXPECT_EQ(drained(keyboard), "0 release shift\n");
}

TEST(Keyboard, ReleasingAllReleasesEachOnce) {
    Keyboard keyboard;
    keyboard.press(1, 'Z');
    keyboard.press(2, 'X');
    keyboard.take_frame();
    keyboard.release_all();
    keyboard.release(1);
    EXPECT_EQ(drained(keyboard), "0 release Z\n0 release X\n");
}

TEST(Keyboard, TapsDoNotPileUpDuringAStall) {
    Keyboard keyboard;
    for (int tap = 0; tap < 100; ++tap) {
        keyboard.press(1, 'X');
        keyboard.release(1);
    }
    EXPECT_EQ(drained(keyboard), "0 press X\n1 release X\n2 press X\n3 release X\n");
}

}  // namespace
}  // namespace whipcrack
