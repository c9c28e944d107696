// What a run can say of itself: that it was won, that it cannot go on, and which files mattered to it.
#include <fmt/format.h>

#include "formats/digest/digest.hpp"
#include "game/sitting.hpp"
#include "session/session.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr Button editor_key = key::f1 + 1;
constexpr Button list_key = key::f1 + 2;

Session played(const Replay& replay) {
    Session session(builtin_rules(), replay);
    for (int frame = 0; frame < replay.frames; ++frame) session.advance(replay.input.at(frame));
    return session;
}

TEST(RunFacts, AWinKeepsItsFiguresAfterTheGameStartsOver) {
    Sitting game(builtin_rules(), scripted("start level 16; set life 7; set bombs 9; set ropes 2; set money 1234"));
    const World& world = game.world();
    game.wait(5);
    game.until([&] { return world.player.in_control; });
    game.backstage().run.kills = 5;
    game.backstage().run.damsels_saved = 3;
    game.backstage().spawn(Kind::LastDoor, world.hero().x - 8, world.hero().y - 8);
    EXPECT_FALSE(summary(world).win);
    game.enter(Kind::LastDoor);
    Win expected{16, 7, 9, 2, 1234, 5, 3, world.run.ticks, false};
    EXPECT_GT(expected.milliseconds, 0);
    EXPECT_EQ(summary(world).win, expected);

    game.until_in(Room::DayCredits, 'X');
    game.until_in(Room::Highscores, 'X');
    expected.money += 50000;
    EXPECT_EQ(summary(world).level, 1);
    EXPECT_EQ(summary(world).win, expected);
}

TEST(RunFacts, TheEndOfAChainOfCustomLevelsIsAWinOfItsOwnSort) {
    Sitting game(builtin_rules(), {.setup = {.start = Setup::Start::Custom, .custom_level = "A"},
                                   .files = {{"levels/a.lvl", sample_level()}}});
    game.enter(Kind::Exit);
    EXPECT_FALSE(summary(game.world()).win);
    game.until_in(Room::CustomFinale, 'X');
    EXPECT_TRUE(summary(game.world()).win.value().custom_levels);
}

TEST(RunFacts, TheOriginalsEditorStopsTheRunAndNamesTheFrame) {
    Sitting game(builtin_rules(), {});
    EXPECT_FALSE(opens_original_editor(game.world(), editor_key));
    game.hold(editor_key);
    game.skip_intro();
    EXPECT_FALSE(stop_reason(game.world()));
    EXPECT_TRUE(opens_original_editor(game.world(), editor_key));
    const int frame = game.recording().frames;
    game.hold(editor_key);
    try {
        played(game.recording());
        FAIL() << "it played on";
    } catch (const RunStopped& stop) {
        EXPECT_EQ(stop.frame, frame);
        EXPECT_TRUE(std::string(stop.what()).starts_with(fmt::format("frame {}: the original opens", frame)));
    }
}

/// L10 to L44, on four pages. L40 leads to L41.
Sitting among_many_levels() {
    Replay boot;
    for (int number = 10; number < 45; ++number)
        boot.files[fmt::format("levels/l{}.lvl", number)] = number == 40 ? sample_level("L41") : sample_level();
    Sitting game(builtin_rules(), boot);
    game.skip_intro();
    return game;
}

/// Those that are not stand-ins, having checked that the run is the same with no others.
std::vector<std::string> real_files_needed(const Replay& whole) {
    Replay lean = whole;
    lean.files = played(whole).files_needed();
    Session one(builtin_rules(), whole);
    Session other(builtin_rules(), lean);
    const auto seen = [](const Session& session) {
        const LevelMenu& menu = session.world().screens.menu;
        std::string text = fmt::format("{} {}/{}", digest_line(session.world(), 0), menu.page, menu.pages);
        for (const auto& name : menu.names) text += name.view();
        return text;
    };
    for (int frame = 0; frame < whole.frames && !testing::Test::HasFailure(); ++frame) {
        one.advance(whole.input.at(frame));
        other.advance(whole.input.at(frame));
        EXPECT_EQ(seen(one), seen(other));
    }
    EXPECT_EQ(other.files_needed(), lean.files);
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : lean.files)
        if (!bytes.empty()) paths.push_back(path);
    return paths;
}

TEST(RunFacts, OnlyLevelsThatWereShownOrLoadedAreNeeded) {
    Sitting game = among_many_levels();
    EXPECT_TRUE(played(game.recording()).files_needed().empty());
    game.hold(list_key);
    EXPECT_EQ(real_files_needed(game.recording()).size(), 10);
    game.hold(key::down);
    EXPECT_EQ(real_files_needed(game.recording()).back(), "levels/l29.lvl");
    for (const char letter : std::string_view("L40\r")) game.hold(static_cast<Button>(letter));
    EXPECT_EQ(real_files_needed(game.recording()).back(), "levels/l40.lvl");
    game.enter(Kind::Exit);
    game.until_in(Room::LoadLevel, 'X');
    const std::vector<std::string> paths = real_files_needed(game.recording());
    EXPECT_EQ(paths.size(), 22);
    EXPECT_EQ(paths.back(), "levels/l41.lvl");
}

}  // namespace
}  // namespace whipcrack
