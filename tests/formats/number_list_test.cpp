// The settings, keys and gamepad, as lines of a replay and as the original's files.
#include <gtest/gtest.h>

#include "formats/replay/replay.hpp"
#include "storage/original_files.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using PadNumbers = std::array<int, 9>;

TEST(NumberList, AReplaysLinesReadAsInTheOriginal) {
    const auto setup_of = [](const char* text) { return parse_replay(text, "r").setup; };
    EXPECT_EQ(setup_of("gamepad 2 1 3 5 -1 -2 4 6").gamepad, (PadNumbers{2, 1, 3, 5, -1, -2, 4, 6, 0}));
    EXPECT_EQ(setup_of("gamepad 1 2 3 4 5 6 7 8 9 10 # ten").gamepad, (PadNumbers{1, 2, 3, 4, 5, 6, 7, 8, 9}));
    EXPECT_EQ(setup_of("keys 87.0 82.5 65.5").keys, (KeyBindings{87, 82, 66}));
    EXPECT_EQ(setup_of("settings 2 0 0.0").settings, (Settings{true, false, true, true, 1, 0, 0}));
    EXPECT_EQ(setup_of(R"(file keys.cfg "87\r\n83")").keys, (KeyBindings{87, 83}));
}

TEST(NumberList, AGamepadFileOfEightNumbersReadsHoweverItWasSaved) {
    const Scratch scratch;
    const auto read = [&](const std::string& bytes) {
        return read_original_files(scratch.write("gamepad.cfg", bytes)).gamepad;
    };
    for (const auto& [way, bytes] : ways_of_saving("1\r\n3\r\n2\r\n5\r\n-1\r\n-2\r\n4\r\n6\r\n"))
        EXPECT_EQ(read(bytes), (PadNumbers{1, 3, 2, 5, -1, -2, 4, 6, 0})) << way;
    EXPECT_EQ(read("1\n3\n\n5\n7\n8\n4\n6\n10"), (PadNumbers{1, 3, 0, 5, 7, 8, 4, 6, 10}));
    EXPECT_EQ(read("```\n1\n\u22122\n```"), (PadNumbers{1, -2}));
}

TEST(NumberList, AnEmptyFileDoesNotStopTheOthers) {
    const Scratch scratch;
    const std::string empty = scratch.write("gamepad.cfg", "");
    scratch.write("keys.cfg", "87\n83");
    const OriginalFiles files = read_original_files(scratch.folder());
    EXPECT_EQ(files.keys, (KeyBindings{87, 83}));
    EXPECT_EQ(files.gamepad, std::nullopt);
    EXPECT_TRUE(has_text(complaint_of([&] { read_original_files(empty); }), "it is empty"));
}

}  // namespace
}  // namespace whipcrack
