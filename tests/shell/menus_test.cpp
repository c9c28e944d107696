#include "game/world/world.hpp"
#include "shell/desk.hpp"
#include "shell/input/pads.hpp"
#include "shell/run/starts.hpp"
#include "support/texts.hpp"

namespace whipcrack {

namespace {

using Menus = Desk;

TEST_F(Menus, WorkByKeysPadOrMouseAloneAndSettingsLast) {
    bool wanted = false;
    for (const Hand each : {Hand::Keys, Hand::Pad, Hand::Mouse}) {
        hand = each;
        wanted = !wanted;
        play();
        choose(
            {"SETTINGS", "DOWN TO RUN", "TIMER AND SPLITS", "FULL SCREEN", "WINDOW SIZE", "MUSIC", "BACK", "RESUME"});
        EXPECT_FALSE(shell->top().is_menu());
        EXPECT_EQ(host.full_screen, wanted);
        start_again();
        const Settings& settings = shell->profile().save().settings;
        EXPECT_EQ(settings.down_to_run, wanted);
        EXPECT_EQ(settings.full_screen, wanted);
        EXPECT_EQ(settings.scale, host.scale);
        EXPECT_EQ(shell->profile().preferences().timer, wanted);
    }
    EXPECT_EQ(shell->profile().save().settings.music_volume, loudest_volume) << "15, and three steps up";
}

TEST_F(Menus, StopTheGameAndLetGoOfItsKeys) {
    play();
    key_down(key::right);
    tick(3);
    const int before = frame();
    key(key::tab, 20);
    look("main-menu");
    EXPECT_EQ(frame(), before);
    leave_menus();
    tick();
    EXPECT_FALSE(world().buttons.down[key::right]);
}

TEST_F(Menus, WhatChangesPlayHoldsFromTheNextRun) {
    play();
    choose({"SETTINGS", "HIGH DETAIL"});
    look("settings");
    leave_menus();
    tick(5);
    EXPECT_TRUE(world().settings.high_detail);
    key(key::function(8), 1);
    EXPECT_FALSE(world().settings.high_detail);

    choose({"NEW GAME", "THE WHOLE GAME"});
    choose({"SETTINGS", "HIGH DETAIL"});
    leave_menus();
    tick(2);
    EXPECT_EQ(world().room, Room::Title);
    EXPECT_TRUE(world().settings.high_detail) << "at the title, no run is under way";
    EXPECT_TRUE(world().career.first_time);
}

TEST_F(Menus, RebindingWorksAtOnceSwapsAClashAndLasts) {
    play();
    choose({"CONTROLS", "JUMP"});
    look("rebinding");
    key('X');
    choose({"BOMB"});
    pad(PadButton::North);
    look("controls");
    EXPECT_EQ(value_of("ATTACK"), "Z           X      ");
    EXPECT_EQ(value_of("FLARE"), "F           LT     ");
    leave_menus();
    for (int sitting = 0; sitting < 2; ++sitting) {
        key('X', 3);
        EXPECT_LT(world().hero().vy, 0);
        pad(PadButton::North, 2);
        EXPECT_EQ(world().run.bombs, 3);
        EXPECT_EQ(last_digest_of(files_in("recordings").at(0)), digest());
        start_again();
        play();
    }
}

TEST_F(Menus, ASeedCanBeTypedPastedOrPickedOut) {
    play();
    choose({"NEW GAME", "TYPE A SEED"});
    shell->handle({.type = Event::Type::Paste, .text = "seed 99999999999"});
    key(key::enter);
    EXPECT_TRUE(has_text(shell->message(), "2147483647"));
    for (int count = 0; count < 9; ++count) key(key::backspace);
    shell->handle({.type = Event::Type::Text, .text = "4"});
    click(160, 90);
    pad(PadButton::Right);
    pad(PadButton::South);
    look("seed");
    click(220, 205);
    EXPECT_EQ(run().game().setup().seed, 99423);
    choose({"NEW GAME"});
    look("new-game");
    choose({"DAILY SEED"});
    EXPECT_EQ(run().game().setup().seed, 20090901);
}

TEST_F(Menus, PracticeHasItsEquipmentAndSetsNoScores) {
    play();
    hand = Hand::Mouse;
    choose({"NEW GAME", "PRACTICE", "LEVEL", "LEVEL", "BOMBS", "HOLDING", "HOLDING", "KAPALA", "JETPACK"});
    look("practice");
    choose({"START"});
    for (int run = 0; run < 2; ++run) {
        tick(2);
        EXPECT_EQ(world().run.level, 3);
        EXPECT_EQ(world().run.bombs, 5);
        EXPECT_TRUE(world().run.has(Gear::Jetpack) && world().run.has(Gear::Kapala));
        EXPECT_EQ(world().entities[world().player.grip.thing.slot].kind, Kind::Bow);
        key(key::function(8));
    }
    key(key::escape, 2);
    key(key::function(1), 90);
    shell->quit();
    EXPECT_EQ(scratch.read("data/save.txt"), "");
}

TEST_F(Menus, ANewSeedCountsUntilItHasHelp) {
    play();
    const auto die = [&] {
        tick(20);
        key(key::escape, 2);
        key(key::function(1), 90);
    };
    key(key::function(8));
    die();
    key(key::function(8));
    EXPECT_EQ(shell->profile().save().records.deaths, 1);
    key(key::backspace, 1);
    die();
    shell->quit();
    start_again();
    EXPECT_EQ(shell->profile().save().records.deaths, 1);
}

TEST_F(Menus, ChoosesAPackForTheNextRun) {
    scratch.write("data/packs/mine/pack.json", R"({"format": 1, "name": "mine", "credit": ""})");
    play();
    choose({"SETTINGS", "PACK", "mine"});
    EXPECT_EQ(value_of("PACK"), "mine");
    EXPECT_NE(run().shared_pack()->name, "mine");
    leave_menus();
    key(key::function(8));
    EXPECT_EQ(run().shared_pack()->name, "mine");
    EXPECT_EQ(shell->library().open({}, Parts::RulesOnly).name, "mine");
}

TEST_F(Menus, PreferencesOfALaterReleaseAreLeftAlone) {
    scratch.write("data/preferences.txt", "whipcrack-preferences 3\nsparkle yes\n");
    start_again();
    play();
    choose({"SETTINGS", "SMOOTH MOTION"});
    EXPECT_TRUE(has_text(shell->message(), "need a newer Whipcrack"));
    EXPECT_EQ(value_of("SMOOTH MOTION"), "ON");
    EXPECT_EQ(scratch.read("data/preferences.txt"), "whipcrack-preferences 3\nsparkle yes\n");
    leave_menus();
    choose({"CONTROLS", "TOOL KEYS"});
    look("tool-keys");
}

TEST_F(Menus, TwoWindowsKeepEachOthersPreferences) {
    Profile other(scratch.path("data"));
    play();
    choose({"SETTINGS", "TIMER AND SPLITS"});
    other.change_preferences([](Preferences& next) { next.ghost = true; });
    choose({"SMOOTH MOTION"});
    start_again();
    EXPECT_EQ(shell->profile().preferences(), (Preferences{.smooth_motion = true, .timer = true, .ghost = true}));
}

TEST_F(Menus, PracticeSetsNothingThatIsBackAtItsUsualAmount) {
    play();
    choose({"NEW GAME", "PRACTICE"});
    for (const char* supply : {"HEARTS", "BOMBS", "ROPES", "ARROWS", "MONEY"}) {
        const std::string usual = value_of(supply);
        choose({supply});
        EXPECT_NE(value_of(supply), usual);
        key(key::left);
    }
    choose({"START"});
    EXPECT_EQ(run().game().setup().overrides, setup_for_level(host.last_seed, 1).overrides);
}

TEST(Pads, AStickSteersWithoutChatterAndUnpluggingLetsGo) {
    Pads pads;
    for (const double lean : {0.3, 0.55, 0.45, 0.55}) pads.set_axis(3, Pads::Axis::Across, -lean);
    for (int tick = 0; tick < 12; ++tick) pads.tick();
    pads.unplug(3);
    const std::vector<Event> events = pads.take_events();
    ASSERT_EQ(events.size(), 4U);
    EXPECT_TRUE(events[0].is_pad(PadButton::Left) && !events[0].repeat);
    EXPECT_TRUE(events[1].repeat);
    EXPECT_TRUE(events[2].is_release() && events[2].source == events[0].source);
    EXPECT_EQ(events[3].type, Event::Type::PadLost);
}

}  // namespace

}  // namespace whipcrack
