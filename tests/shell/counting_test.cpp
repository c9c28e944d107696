// Which games count for scores, and that what they earn is kept however the player leaves.
#include "shell/run/showpiece.hpp"
#include "shell/run_desk.hpp"

namespace whipcrack {
namespace {

class Counting : public RunDesk {
protected:
    void begin_with(const Records& records) {
        scratch.write("data/save.txt", format_save({.records = records}));
        start_again();
    }
    Save saved() const { return parse_save(scratch.read("data/save.txt"), "save.txt"); }
    bool counts() { return run().game().counts(); }

    /// The machine's run up to its last level's last frame, as a game that counts.
    Replay almost_won() {
        Replay replay = machines_best_run(shell->pack()).value();
        Session session(shell->pack(), replay);
        while (!session.win()) session.advance(replay.input.at(session.frames_played()));
        replay.input.cut(replay.frames = session.frame());
        replay.tools = {};
        return replay;
    }
    void win_from(const Replay& replay) {
        begin_with(records_of(replay.setup.high_scores));
        shell->play({replay, RunPlan::Purpose::Earnest, RunPlan::Entry::Resume});
        key(key::left, 3);
        ASSERT_EQ(world().room, Room::Vault);
    }
    void hurry_to(Room room) {
        for (int tries = 0; tries < 3000 && world().room != room; ++tries) tap('X');
        ASSERT_EQ(world().room, room);
    }

    Position place_of(Kind door) {
        Position place;
        world().entities.each_anywhere([&](const Entity& it) {
            if (it.kind == door) place = {it.x.raw() + 8, it.y.raw() + 8};
        });
        return place;
    }
    /// These go along the floor that he is on.
    void walk_to(double x) {
        const auto gap = [&] { return x - world().hero().x.raw(); };
        for (int tries = 0; tries < 200 && std::abs(gap()) > 3; ++tries) {
            key(gap() < 0 ? key::left : key::right, std::abs(gap()) > 24 ? 6 : 2);
            tick(4);
        }
    }
    void walk_through(Kind door) {
        const auto state = [&] { return std::pair(world().room, world().character); };
        const auto before = state();
        for (int tries = 0; tries < 5 && state() == before; ++tries) {
            walk_to(place_of(door).x);
            tap(key::up);
            for (int count = 0; count < 60 && state() == before; ++count) tick();
        }
        ASSERT_NE(state(), before);
    }
    void die_and_go_to_the_title() {
        give_up();
        hurry_to(Room::Highscores);
        walk_through(Kind::TitleDoor);
        tick(2);
        ASSERT_EQ(world().room, Room::Title);
    }
    void open_the_title(const Records& records = {.first_time = false, .plays = 1}) {
        begin_with(records);
        shell->play(title_plan());
        tick(20);
    }
};

TEST_F(Counting, AWinIsKeptOnceHoweverHeLeavesTheEnding) {
    const Replay replay = almost_won();
    win_from(replay);
    hurry_to(Room::Highscores);
    const Records won = records_of(world().high_scores);
    ASSERT_EQ(won.wins, 1);
    shell->quit();
    EXPECT_EQ(saved().records, won);

    const std::vector<std::function<void()>> ways_out{
        [&] { key(f8, 40); },
        [&] { key(f7, 40); },
        [&] { choose({"NEW GAME", "THE WHOLE GAME"}); },
        [&] { key(key::backspace, 40); },
        [&] { shell->quit(); },
        [&] { tick(frames_per_second); },  // As before a crash.
    };
    for (const Room room : {Room::Vault, Room::DayCredits})
        for (const auto& leave : ways_out) {
            win_from(replay);
            hurry_to(room);
            leave();
            EXPECT_EQ(saved().records, won);
        }
}

TEST_F(Counting, AWinInPracticeIsNotKept) {
    const Replay replay = almost_won();
    begin_with(records_of(replay.setup.high_scores));
    shell->play({replay, RunPlan::Purpose::Practice, RunPlan::Entry::Resume});
    key(key::left, 3);
    ASSERT_EQ(world().room, Room::Vault);
    key(f8, 40);
    EXPECT_EQ(saved().records.wins, 0);
}

TEST_F(Counting, AShortcutThatIsPaidForIsKept) {
    for (const bool dies : {false, true}) {
        begin_with({.first_time = false, .plays = 1, .owed = 100});
        Setup setup = setup_for_level(7, 4);
        setup.overrides.push_back({"money", "500"});
        play(setup);
        setup.player_at = place_of(Kind::Exit);
        play(setup, RunPlan::Purpose::Earnest);
        tap(key::up);
        for (int count = 0; count < 300 && world().screens.appeal.stage != Appeal::Stage::Greeting; ++count) tick();
        for (const Button button : {Button{'X'}, key::up, Button{'X'}}) tap(button);
        ASSERT_EQ(world().screens.appeal.stage, Appeal::Stage::Digging);
        if (dies) {
            leave_the_tally();
            give_up();
        }
        key(f8, 40);
        EXPECT_EQ(saved().records.shortcuts, 1);
        EXPECT_EQ(saved().records.plays, dies ? 2 : 1);
        EXPECT_EQ(records_of(world().high_scores), saved().records);
    }
}

TEST_F(Counting, TheLevelOfADeathIsKeptOnceHoweverHeLeavesIt) {
    play(setup_for_level(7, 1), RunPlan::Purpose::Earnest);
    give_up();
    key(f8, 10);
    give_up();
    hurry_to(Room::Highscores);
    shell->quit();
    Statistics wanted;
    wanted.deaths_by_level[0] = 2;
    EXPECT_EQ(saved().totals, totals_of(wanted));
}

TEST_F(Counting, TheTimelinesSpeedStaysOutOfAGameThatCounts) {
    for (const Button way_back : {key::escape, Button{'T'}}) {
        play(setup_for_level(7, 1), RunPlan::Purpose::Earnest);
        for (const Button button : {Button{'T'}, key::minus, key::minus, way_back}) key(button);
        const int before = frame();
        key(key::left, 8);
        EXPECT_EQ(frame(), before + 8);
        EXPECT_TRUE(counts());
    }
    for (const Button button : {Button{'T'}, key::minus, key::left, Button{'T'}}) key(button);
    EXPECT_FALSE(counts());
    EXPECT_EQ(run().transport().speed_name(), "1/2");
}

TEST_F(Counting, NoFrameAtAnotherSpeedCounts) {
    play(setup_for_level(7, 1), RunPlan::Purpose::Earnest);
    run().transport().change_speed(1);
    tick();
    EXPECT_FALSE(counts());
}

TEST_F(Counting, PracticeThatSetsOutFromTheTitleKeepsItsSeed) {
    open_the_title();
    const std::int32_t seed = run().game().setup().seed;
    key(key::backspace, 2);
    tick(2);
    key(f5);
    key(f9);
    key(key::left, 2);
    EXPECT_FALSE(counts());
    EXPECT_EQ(run().game().setup().seed, seed);
}

TEST_F(Counting, TheTitleCountsAgainAfterAnyPractice) {
    open_the_title();
    walk_through(Kind::PlainDoor);
    give_up();
    key(f7);
    key(key::left, 5);
    EXPECT_FALSE(counts());
    die_and_go_to_the_title();
    EXPECT_TRUE(counts());
    play();
    die_and_go_to_the_title();
    EXPECT_TRUE(counts());
    EXPECT_EQ(records_of(world().high_scores).deaths, 1);
}

TEST_F(Counting, ALevelFromElsewhereIsStillInReachAtTheTitle) {
    add_level("a", "B");
    play_custom_level(*shell, add_level("a", "NONE", "elsewhere/"), RunPlan::Purpose::Practice);
    const std::string opened = run().tape().replay().files.at("levels/a.lvl");
    walk_to_the_tally();
    hurry_to(Room::Highscores);
    walk_through(Kind::TitleDoor);
    tick(2);
    EXPECT_TRUE(counts());
    EXPECT_EQ(run().tape().replay().files.at("levels/a.lvl"), opened);
}

class NewSeed : public Counting {
protected:
    void climb_to_the_shortcuts() {
        open_the_title(
            {.first_time = false, .money = 200'000, .seconds = 500, .kills = 120, .saves = 8, .shortcuts = 3});
        walk_to(360);
        for (int tries = 0; tries < 900 && world().hero().y > 104; ++tries) key(key::up, 2);
        tap('Z');
        tick(30);
    }
};

TEST_F(NewSeed, StartsWhereTheShortcutLed) {
    climb_to_the_shortcuts();
    walk_through(Kind::IceShortcut);
    key(f8, 5);
    EXPECT_EQ(world().run.level, 9);
    EXPECT_FALSE(counts());
    EXPECT_TRUE(shell->message().ends_with("AS PRACTICE"));
}

TEST_F(NewSeed, KeepsTheCharacterAndHisSupplies) {
    climb_to_the_shortcuts();
    walk_through(Kind::TunnelManDoor);
    walk_through(Kind::JungleShortcut);
    key(f8, 5);
    EXPECT_EQ(world().character, Character::TunnelMan);
    EXPECT_EQ(std::tuple(world().run.level, world().run.life, world().run.bombs), std::tuple(5, 2, 0));
}

TEST_F(NewSeed, CountsFromLevelOneWithACharacterThatCounted) {
    Setup setup = setup_for_level(7, 1);
    setup.overrides.push_back({"damsel", "1"});
    for (const auto purpose : {RunPlan::Purpose::Earnest, RunPlan::Purpose::Practice}) {
        play(setup, purpose);
        key(f8, 5);
        EXPECT_EQ(world().character, Character::Damsel);
        EXPECT_EQ(counts(), purpose == RunPlan::Purpose::Earnest);
    }
}

TEST_F(NewSeed, StartsTheCustomLevelThatWasChosenAtTheTitle) {
    add_level("a");
    open_the_title();
    tap(f3);
    load_by_name("A");
    key(f8, 5);
    EXPECT_TRUE(world().player.present);
    EXPECT_EQ(world().custom.name.view(), "A");
}

}  // namespace
}  // namespace whipcrack
