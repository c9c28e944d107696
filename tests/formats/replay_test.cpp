#include "formats/replay/replay.hpp"

#include <gtest/gtest.h>

#include "formats/replay/buttons.hpp"
#include "storage/replay_file.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

using Events = std::vector<InputEvent>;

Replay parsed(std::string_view text) { return parse_replay(text, "run.txt", StartCheck::None); }

Events events_at(const Replay& replay, int frame) {
    const Input input = replay.input.at(frame);
    return {input.begin(), input.end()};
}

const std::string every_line = replace_all(R"(# pack Some Pack 00000000000000ff
seed -2147483648
frames 50  # a comment
time 1234567890123
room rScreenInit
settings 1 0 1 0 2 3 4
keys 1 2 3 4 5 6 7 8 9 10 11 255
gamepad 9 8 7 6 5 4 3 2 -1
highscore 9000100 "MONEY # 1"
highscore 8000000.5 "TIME"
file levels/a.lvl "#1\r\n\"\\\/\t\u00e9\u0000" # a comment
start custom A
set life 7
set holding Web Cannon # a comment
at 24.5 -8
9 close
3 hold Left 2
3 mouse 10 -20
4 wheel up
4 wheel down
0 press z
1 release Z
)",
                                           "\n", "\r\n");

TEST(Replay, ReadsEveryKindOfLine) {
    const Replay replay = parsed(every_line);
    const whipcrack::Setup wanted{.seed = -2147483647 - 1,
                                  .settings = {true, false, true, false, 2, 3, 4},
                                  .keys = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 255},
                                  .gamepad = {9, 8, 7, 6, 5, 4, 3, 2, -1},
                                  .high_scores = {9000100, 8000000.5},
                                  .start = whipcrack::Setup::Start::Custom,
                                  .custom_level = "A",
                                  .overrides = {{"life", "7"}, {"holding", "Web Cannon"}},
                                  .player_at = Position{24.5, -8}};
    EXPECT_EQ(replay.setup, wanted);
    EXPECT_EQ(replay.frames, 50);
    EXPECT_EQ(replay.pack, (PackStamp{"Some Pack", 255}));
    EXPECT_EQ(replay.files, (GameFiles{{"levels/a.lvl", std::string("#1\r\n\"\\/\t\xE9\0", 10)}}));
    EXPECT_EQ(events_at(replay, 0), (Events{{InputEvent::Type::Press, 'Z'}}));
    EXPECT_EQ(events_at(replay, 1), (Events{{InputEvent::Type::Release, 'Z'}}));
    EXPECT_EQ(events_at(replay, 2), Events{});
    EXPECT_EQ(events_at(replay, 3), (Events{{InputEvent::Type::Press, 37}, {InputEvent::Type::MouseTo, 0, 10, -20}}));
    EXPECT_EQ(events_at(replay, 4), (Events{{InputEvent::Type::WheelUp}, {InputEvent::Type::WheelDown}}));
    EXPECT_EQ(events_at(replay, 5), (Events{{InputEvent::Type::Release, 37}}));
    EXPECT_EQ(events_at(replay, 9), (Events{{InputEvent::Type::Close}}));
}

TEST(Replay, LastsUntilItsLastEventUnlessTold) {
    EXPECT_EQ(parsed("5 hold X 10\n2 press Z").frames, 16);
    EXPECT_EQ(parsed("frames 0\n2 press Z").frames, 3);
    EXPECT_EQ(parsed("frames 4\n5 hold X 10").frames, 4);
    EXPECT_EQ(parsed("seed 1").frames, 0);
    EXPECT_EQ(parsed("frames 10000000").frames, max_replay_frames);
    EXPECT_EQ(parsed("frames 4\n5 hold X 10000000").frames, 4);
}

TEST(Replay, EventsOfOneFrameKeepFileOrder) {
    EXPECT_EQ(
        events_at(parsed("0 hold X 5\n5 hold X 0"), 5),
        (Events{{InputEvent::Type::Release, 'X'}, {InputEvent::Type::Press, 'X'}, {InputEvent::Type::Release, 'X'}}));
    EXPECT_EQ(events_at(parsed("5 press X\n0 hold X 5"), 5),
              (Events{{InputEvent::Type::Press, 'X'}, {InputEvent::Type::Release, 'X'}}));
}

TEST(Replay, ReadsTheSameHoweverItWasSaved) {
    const Replay clean = parsed(every_line);
    for (const auto& [way, bytes] : ways_of_saving(every_line)) EXPECT_EQ(parsed(bytes), clean) << way;
    EXPECT_EQ(parsed("start\tlevel  2\nset \t holding\tWeb  Cannon\n3\tHOLD\tleft\t2#"),
              parsed("start level 2\nset holding Web Cannon\n3 hold left 2"));
}

TEST(Replay, ReadsBackWhatItWrites) {
    Replay replay = parsed(every_line);
    for (int code = 0; code < 256; ++code) {
        replay.files["all.bin"] += static_cast<char>(code);
        replay.input.append(20, Events{{InputEvent::Type::Press, static_cast<Button>(code)}});
    }
    const std::string text = format_replay(replay);
    EXPECT_TRUE(text.starts_with("# whipcrack-replay 1\n# pack Some Pack 00000000000000ff\n"));
    EXPECT_EQ(parsed(text), replay);
}

TEST(Replay, NamesButtons) {
    const std::vector<std::pair<std::string, int>> names{
        {"a", 65},    {"7", 55},   {"07", 7},        {"65", 65},      {"vk65", 65},  {"F", 70},   {"f1", 112},
        {"F12", 123}, {"Esc", 27}, {"MB_middle", 4}, {"numpad3", 99}, {"ENTER", 13}, {"255", 255}};
    for (const auto& [name, code] : names) EXPECT_EQ(button_named(name), code) << name;
    for (const char* name : {"", "?", "256", "f0", "f25", "numpad10", "jump", "-1", "12x"})
        EXPECT_EQ(button_named(name), std::nullopt) << name;
}

TEST(Replay, RefusesABrokenLineWithFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"sead 1", "unknown item 'sead'"},
        {"seed", "the seed is missing"},
        {"seed 2147483648", "the seed must be a whole number from -2147483648 to 2147483647"},
        {"seed 1.5", "not '1.5'"},
        {"seed 1 2", "unexpected '2'"},
        {"frames -1", "not '-1'"},
        {"frames 10000001", "10,000,000 frames"},
        {"frames 99999999999999999999", "10,000,000 frames"},
        {"10000000 press X", "10,000,000 frames"},
        {"9999999 hold X 1", "10,000,000 frames"},
        {"-1 press X", "not '-1'"},
        {"5", "is missing"},
        {"5 push X", "unknown event 'push'"},
        {"5 press jump", "unknown button 'jump'"},
        {"5 hold X", "frames to hold is missing"},
        {"5 hold X -2", "not '-2'"},
        {"5 mouse 3", "y is missing"},
        {"5 wheel left", "up or down"},
        {"5 joystick 1 2", "joystick lines are not supported"},
        {"joystick 1", "joystick lines are not supported"},
        {"room rTitle", "rScreenInit"},
        {"settings 0 1 0 1 3 15 loud", "the sound volume must be a number"},
        {"keys 1 2 300", "12 key codes"},
        {"# pack mine 3cbce1ab0551", "must have 16 digits"},
        {"highscore lots \"MONEY\"", "must be a number"},
        {"file a.lvl 111", "in double quotes"},
        {"file a.lvl \"111", "closing quote"},
        {R"(file a.lvl "\q")", "no JSON escape"},
        {R"(file a.lvl "\u12")", "no JSON escape"},
        {"file ../a.lvl \"\"", "leaves the game's folder"},
        {R"(file levels\..\..\a "")", "leaves the game's folder"},
        {"file /etc/a \"\"", "leaves the game's folder"},
        {"file a.lvl \"" + std::string((1U << 20U) + 1, '0') + '"', "1 MiB"},
        {"start level 17", "from 1 to 16"},
        {"start somewhere", "cannot start 'somewhere'"},
        {"start custom Cave", "no 'file' line holds 'levels/cave.lvl'"},
        {"set wings 1", "wings"},
        {"set life 4", "need a 'start' line"},
        {"at 1 nan", "must be a number"},
        {"# whipcrack-replay 3", "needs a newer Whipcrack"},
        {"\x89PNG\x1b[2J", R"('\x89png\x1b[2j')"},
    };
    for (const auto& fault : faults) {
        const std::string complaint = complaint_of([&] { parsed("seed 1\r\n\r\n" + fault.first + "\r\n0 press X"); });
        EXPECT_TRUE(complaint.starts_with("run.txt:3: ")) << complaint;
        EXPECT_TRUE(has_text(complaint, fault.second));
    }
    EXPECT_TRUE(has_text(complaint_of([] { parsed("\n# nothing\n"); }), "run.txt:1: empty"));
}

TEST(Replay, RefusesAFilePastTheSizeLimit) {
    const Scratch scratch;
    const std::string file = scratch.write("huge.txt", "");
    std::filesystem::resize_file(file, replay_size_limit.bytes() + 1);
    EXPECT_EQ(complaint_of([&] { read_replay(file); }), file + ": too large: the limit for a replay is 64 MiB");
}

TEST(Replay, WarnsOfAnotherPackOrOfNone) {
    const auto pack = std::make_unique<Pack>();
    pack->name = "ours";
    pack->hash = 0xab;
    EXPECT_EQ(pack_warning(parsed("seed 1\n# pack the ropes first"), *pack),
              "the replay names no pack, so it plays with 'ours'");
    EXPECT_EQ(pack_warning(parsed("seed 1\n# pack renamed 00000000000000ab"), *pack), std::nullopt);
    EXPECT_TRUE(
        has_text(pack_warning(parsed("seed 1\n# pack theirs 00000000000000ac"), *pack).value_or(""), "'theirs'"));
}

}  // namespace
}  // namespace whipcrack
