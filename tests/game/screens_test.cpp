// From the intro to the credits, with the built-in rooms.
#include <fmt/format.h>

#include <regex>

#include "formats/save/records.hpp"
#include "game/game.hpp"
#include "game/screens/ending.hpp"
#include "game/sitting.hpp"
#include "game/world/key_names.hpp"
#include "shell/run/live_game.hpp"
#include "storage/progress_keeper.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

constexpr Button f3 = key::f1 + 2;

Sitting at_title(const Replay& boot) {
    Sitting game(builtin_rules(), boot);
    game.skip_intro();
    return game;
}

void give_up(Sitting& game) {
    game.hold(key::escape);
    game.hold(key::f1);
    game.until_in(Room::Highscores, 'X');
}

TEST(Screens, LeftAloneTheIntroLeadsToTheTitle) {
    Sitting game(builtin_rules(), {});
    EXPECT_EQ(game.world().room, Room::Intro);
    game.until([&] { return game.world().player.present; });
    EXPECT_EQ(game.world().room, Room::Title);
    EXPECT_LT(at_title({}).recording().frames, game.recording().frames / 10);
}

TEST(Screens, TheStartDoorLeadsToTheTutorialOnlyOnAFirstRun) {
    Sitting game = at_title({});
    game.enter(Kind::PlainDoor);
    EXPECT_EQ(game.world().room, Room::Tutorial);
    game.enter(Kind::TitleDoor);
    game.enter(Kind::PlainDoor);
    EXPECT_EQ(game.world().room, Room::Level);
    EXPECT_EQ(game.world().run.level, 1);
}

TEST(Screens, TheTutorialsExitLeadsToAFreshRun) {
    Sitting game = at_title({});
    game.enter(Kind::PlainDoor);
    game.slip_through(Kind::Exit);
    game.until_in(Room::Level, 'X');
    const auto& run = game.world().run;
    EXPECT_EQ(std::tuple(run.level, run.life, run.bombs, run.ropes), std::tuple(1, 4, 4, 4));
}

TEST(Screens, ATutorialSignNamesThePlayersOwnKey) {
    for (const auto& [jump, lesson] : {std::pair{'Z', "Z JUMPS."}, {' ', "SPACE JUMPS."}}) {
        Replay boot;
        boot.setup.keys[static_cast<std::size_t>(Action::Jump)] = static_cast<Button>(jump);
        Sitting game = at_title(boot);
        game.enter(Kind::PlainDoor);
        game.walk_to(104);
        EXPECT_EQ(with_controls_named(game.world().screens.message.first.view(), key_names(boot.setup.keys)).view(),
                  lesson);
        EXPECT_GT(game.world().screens.message.frames, 0);
    }
}

TEST(Screens, ADeathGoesIntoTheRecordsAndTheSave) {
    Sitting game = at_title({});
    for (const Kind door : {Kind::PlainDoor, Kind::TitleDoor, Kind::PlainDoor}) game.enter(door);
    give_up(game);
    const Records records = records_of(game.world().high_scores);
    EXPECT_EQ(std::tuple(records.plays, records.deaths, records.wins), std::tuple(1, 1, 0));

    const Scratch data;
    ProgressKeeper keeper(data.folder());
    LiveGame live(builtin_rules(), {}, {.keeper = &keeper});
    live.press(0, {});  // Leaves the welcome.
    live.tick();
    for (int frame = 0; frame < game.recording().frames; ++frame) {
        for (const InputEvent& event : game.recording().input.at(frame)) {
            if (event.type == InputEvent::Type::Press) live.press(event.button, event.button);
            else live.release(event.button);
        }
        live.tick();
    }
    live.close();
    live.tick();
    const Save save = parse_save(data.read("save.txt"), "save.txt");
    EXPECT_EQ(save.records, records);
    EXPECT_TRUE(std::regex_search(data.read("save.txt"), std::regex(R"(deaths\.level-1 +1\n)")));
}

Sitting in_shortcut_house() {
    Sitting game = at_title(champions_boot());
    game.walk_to(360);
    game.until([&] { return game.world().hero().y <= 104; }, key::up);
    game.hold('Z');
    game.wait(30);
    return game;
}

TEST(Screens, TheHousesLastDoorMakesHimTheTunnelMan) {
    Sitting game = in_shortcut_house();
    game.enter(Kind::TunnelManDoor);
    EXPECT_EQ(game.world().character, Character::TunnelMan);
}

TEST(Screens, EachShortcutLeadsToItsLevel) {
    for (const auto& [door, level] :
         {std::pair{Kind::JungleShortcut, 5}, {Kind::IceShortcut, 9}, {Kind::TempleShortcut, 13}}) {
        Sitting game = in_shortcut_house();
        game.enter(door);
        EXPECT_TRUE(game.world().in_generated_level());
        EXPECT_EQ(game.world().run.level, level);
    }
}

TEST(Screens, TheLadderOfTheScoresReachesEveryUnlockedDoor) {
    for (const auto& [door, height, room] : {std::tuple{Kind::DamselDoor, 152, Room::Highscores},
                                             {Kind::StarsDoor, 120, Room::Stars},
                                             {Kind::MoonDoor, 88, Room::Moon},
                                             {Kind::SunDoor, 56, Room::Sun}}) {
        SCOPED_TRACE(info(door).name);
        Sitting game = at_title(champions_boot());
        game.enter(Kind::ScoresDoor);
        game.walk_to(56);
        while (game.world().hero().y > height - 2 && game.recording().frames < 2000) game.hold(key::up, 4);
        game.hold('Z');
        game.wait(30);
        game.enter(door);
        EXPECT_EQ(game.world().room, room);
        EXPECT_EQ(game.world().character == Character::Damsel, door == Kind::DamselDoor);
    }
}

TEST(Screens, TheTunnelManTakesAGiftWhichADeathThenSaves) {
    Replay opening = scripted("start level 4; set money 5000");
    opening.setup.high_scores = high_scores_of({.first_time = false, .plays = 1, .owed = 100000});
    Sitting game(builtin_rules(), opening);
    const World& world = game.world();
    game.slip_through(Kind::Exit);
    ASSERT_EQ(world.room, Room::MinesToJungle);
    const int money = world.run.money;
    game.until([&] { return world.screens.appeal.stage == Appeal::Stage::Greeting; });
    game.hold('X');
    for (const Button button : {key::up, key::up, key::up, key::up, key::down}) game.hold(button);
    game.hold('X');
    EXPECT_EQ(world.screens.appeal.stage, Appeal::Stage::Thanking);
    EXPECT_EQ(world.run.money, money - 300);
    game.until([&] { return world.in_generated_level(); }, 'X');
    EXPECT_EQ(records_of(world.high_scores).owed, 100000);
    give_up(game);
    EXPECT_EQ(records_of(world.high_scores).owed, 99700);
}

TEST(Screens, TheLastDoorLeadsThroughTheEndingToTheCredits) {
    Sitting game(builtin_rules(), scripted("start level 16"));
    const World& world = game.world();
    game.wait(5);
    game.until([&] { return world.player.in_control; });
    game.backstage().spawn(Kind::LastDoor, world.hero().x - 8, world.hero().y - 8);  // As Olmec's fall would.
    game.enter(Kind::LastDoor);
    EXPECT_EQ(world.room, Room::Vault);
    for (const Room room : {Room::Volcano, Room::Finale}) game.until_in(room);
    game.until([&] { return world.screens.show.page == finale_page::saves; });
    EXPECT_EQ(world.run.money, 50000);
    game.until_in(Room::DayCredits, 'X');
    game.until_in(Room::Highscores, 'X');
    EXPECT_EQ(records_of(world.high_scores).wins, 1);
}

/// At the F3 menu, which lists ALPHA, BETA and GAMMA. BETA leads to GAMMA, and that nowhere.
Sitting at_level_menu() {
    Sitting game = at_title({.files = {{"levels/alpha.lvl", sample_level()},
                                       {"levels/beta.lvl", sample_level("GAMMA")},
                                       {"levels/gamma.lvl", sample_level()}}});
    game.hold(f3);
    return game;
}

void type(Sitting& game, std::string_view text) {
    for (const char letter : text) game.hold(static_cast<Button>(letter));
}

TEST(Screens, TheLevelMenuLoadsWhatIsTyped) {
    Sitting game = at_level_menu();
    const LevelMenu& menu = game.world().screens.menu;
    EXPECT_EQ(menu.names[1].view(), "BETA");
    type(game, "BETAS\r");
    EXPECT_TRUE(menu.open);
    EXPECT_GT(menu.frames_complaining, 0);
    type(game, "\b\r");
    EXPECT_FALSE(menu.open);
    EXPECT_EQ(game.world().custom.name.view(), "BETA");
    EXPECT_TRUE(game.world().player.present);
}

TEST(Screens, TheLevelMenuLoadsWhatIsClicked) {
    Sitting game = at_level_menu();
    game.click(60, 132);
    EXPECT_EQ(game.world().screens.menu.typed.view(), "GAMMA");
    game.click(264, 70);
    EXPECT_EQ(game.world().custom.name.view(), "GAMMA");
    EXPECT_TRUE(game.world().player.present);
}

TEST(Screens, AChainOfCustomLevelsEndsInTheFinale) {
    Sitting game = at_level_menu();
    const World& world = game.world();
    type(game, "BETA\r");
    game.enter(Kind::Exit);
    game.until_in(Room::LoadLevel, 'X');
    EXPECT_EQ(world.custom.name.view(), "GAMMA");
    game.enter(Kind::Exit);
    game.until_in(Room::CustomFinale, 'X');
    game.until([&] { return world.screens.show.page == finale_page::saves; });
    game.until_in(Room::Highscores, 'X');
    EXPECT_EQ(records_of(world.high_scores).wins, 0);
}

TEST_P(Mechanics, EveryLevelStartsHimAtAnEntrance) {
    for (int level = 1; level <= 16; ++level) {
        for (int seed = 0; seed < 10; ++seed) {
            SCOPED_TRACE(fmt::format("level {}, seed {}", level, seed));
            const Moment start = Trial(pack(), {.setup = setup_for_level(seed * 7919, level)}).last();
            EXPECT_EQ(start.run.area, area_of(level));
            EXPECT_TRUE(start.find_if([&](const Entity& it) {
                return it.kind == Kind::Entrance && it.x + 8 == start.hero.x && it.y + 8 == start.hero.y;
            }));
            EXPECT_GE(start.count(level < 16 ? Kind::Exit : Kind::Olmec), 1);
        }
    }
}

}  // namespace
}  // namespace whipcrack
