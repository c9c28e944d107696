// Keyboard layouts, rebinding, pads, and the names that hints give them.
#include <fmt/format.h>

#include <set>

#include "formats/text/text.hpp"
#include "game/world/world.hpp"
#include "media/draw/letters.hpp"
#include "media/draw/render.hpp"
#include "shell/desk.hpp"
#include "shell/input/pads.hpp"
#include "shell/run/starts.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

/// What the keys type, row by row, in the order of `typing_keys`. An asterisk is a dead key.
constexpr std::string_view us_keys = "`-=qwertyuiop[]asdfghjkl;'\\<zxcvbnm,./";
constexpr std::string_view french_keys = "²)=azertyuiop*$qsdfghjklmùµ<wxcvbn,;:!";
constexpr std::string_view german_keys = "*ß*qwertzuiopü+asdfghjklöä#<yxcvbnm,.-";
constexpr std::string_view russian_keys = "ё-=йцукенгшщзхъфывапролджэ\\/ячсмитьбю.";
constexpr std::string_view dvorak_keys = "`[]',.pyfgcrl/=aoeuidhtns-\\<;qjkxbmwvz";
constexpr std::string_view british_keys = "`-=qwertyuiop[]asdfghjkl;'#\\zxcvbnm,./";
constexpr std::string_view turkish_keys = "\"*-qwertyuıopğüasdfghjklşi,<zxcvbnmöç.";

constexpr const char* typing_keys =
    "Backquote Minus Equal KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight KeyA KeyS KeyD "
    "KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backslash IntlBackslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma "
    "Period Slash";

KeyLayout layout_from(std::string_view letters) {
    KeyLayout layout;
    for (std::string_view codes = typing_keys; !letters.empty();) {
        const char32_t letter = take_letter(letters);
        layout.learn(place_named(take_word(codes)), letter == U'*' ? KeyLayout::dead_key : letter);
    }
    return layout;
}

class Hands : public Desk {
protected:
    void press_at(std::string_view code, int ticks = 0) {
        const KeyPlace place = place_named(code);
        shell->handle({.type = Event::Type::KeyDown, .source = static_cast<int>(place), .place = place});
        tick(ticks);
        shell->handle({.type = Event::Type::KeyUp, .source = static_cast<int>(place), .place = place});
    }
    void pass_on_pads() {
        for (const Event& event : pads.take_events()) shell->handle(event);
    }
    void press_numbered(int number, int ticks = 0) {
        pads.set_numbered_button(0, number - 1, true);
        pass_on_pads();
        tick(ticks);
        pads.set_numbered_button(0, number - 1, false);
        pass_on_pads();
    }
    bool is_frozen() { return run().transport().state == Transport::State::Paused; }
    const Controls& controls() { return shell->controls(); }

    Pads pads;
};

TEST(KeyLayouts, GiveEveryKeyThatTypesACodeOfItsOwnAndHaveEveryLetter) {
    for (const auto letters :
         {us_keys, french_keys, german_keys, russian_keys, dvorak_keys, british_keys, turkish_keys}) {
        const KeyLayout layout = layout_from(letters);
        std::set<Button> codes;
        for (std::string_view rest = typing_keys; !rest.empty();)
            EXPECT_TRUE(codes.insert(layout.button_at(place_named(take_word(rest)))).second) << letters << rest;
        EXPECT_FALSE(codes.contains(0));
        for (Button letter = 'A'; letter <= 'Z'; ++letter) EXPECT_TRUE(codes.contains(letter)) << letters << letter;
    }
}

TEST(KeyLayouts, HaveTheCodesAndTheNamesThatWindowsGives) {
    const auto at = [](std::string_view letters, const char* code) {
        const KeyLayout layout = layout_from(letters);
        return fmt::format("{} {}", int{layout.button_at(place_named(code))}, layout.name_at(place_named(code)));
    };
    EXPECT_EQ(at(french_keys, "KeyW"), "90 Z");
    EXPECT_EQ(at(french_keys, "KeyM"), "188 ,");
    EXPECT_EQ(at(french_keys, "Slash"), "223 !");
    EXPECT_EQ(at(french_keys, "Digit1"), "49 1");
    EXPECT_EQ(at(german_keys, "Semicolon"), "192 Ö");
    EXPECT_EQ(at(german_keys, "Equal"), "221 ACCENT");
    EXPECT_EQ(at(german_keys, "IntlBackslash"), "226 <");
    EXPECT_EQ(at(russian_keys, "KeyZ"), "90 Я");
    EXPECT_EQ(at(russian_keys, "Period"), "190 Ю");
    EXPECT_EQ(at(russian_keys, "IntlBackslash"), "226 /");
    EXPECT_EQ(at(british_keys, "Slash"), "191 /");
    EXPECT_EQ(at(british_keys, "IntlBackslash"), "220 \\");
    EXPECT_EQ(at(us_keys, "CapsLock"), "20 CAPS LOCK");
}

TEST_F(Hands, TheStudyKeysAreInTheSamePlacesOnEveryLayout) {
    for (const auto& [letters, freeze] :
         {std::pair{us_keys, "/"}, {french_keys, "!"}, {german_keys, "-"}, {russian_keys, "."}}) {
        host.layout() = layout_from(letters);
        play();
        const int before = frame();
        press_at("Slash", 3);
        EXPECT_EQ(controls().name_of(ToolKey::Freeze), freeze);
        press_at("Period");
        press_at("Period");
        press_at("Comma");
        EXPECT_EQ(frame(), before + 1) << letters;
        press_at("Minus");
        press_at("Minus");
        press_at("Equal");
        EXPECT_EQ(run().transport().speed_name(), "1/2");
        const bool had_boxes = shell->sitting().overlays.boxes;
        press_at("Digit1");
        EXPECT_NE(shell->sitting().overlays.boxes, had_boxes);
        press_at("KeyT");
        EXPECT_TRUE(run().game().is_watching());
    }
    look("timeline-russian");
    choose({"CONTROLS"});
    look("controls-russian");
    choose({"TOOL KEYS"});
    look("tool-keys-russian");
}

TEST_F(Hands, EveryToolKeyCanBeReboundAndLasts) {
    play();
    choose({"CONTROLS", "TOOL KEYS"});
    // Each takes the key that the one before gave up.
    std::string_view free_key = "KeyJ";
    for (const ToolKeyInfo& tool : tool_key_table) {
        choose({tool.does});
        press_at(tool.id == "leap-back" ? "KeyK" : free_key);
        free_key = tool.usual_place;
    }
    start_again();
    const ToolBindings usual = usual_tool_bindings();
    for (std::size_t i = 0; i < usual.size(); ++i)
        EXPECT_NE(shell->profile().preferences().tool_keys[i], usual[i]) << i;
    play();
    press_at("Tab");
    EXPECT_TRUE(host.full_screen);
    press_at("Backspace");
    EXPECT_TRUE(is_frozen());
    press_at("KeyJ");
    choose({"STUDY THIS RUN"});
    EXPECT_EQ(value_of("LOAD THE SLOT"), "F6");
    key(key::escape);
    choose({"CONTROLS", "RESET ALL"});
    EXPECT_EQ(shell->profile().preferences().tool_keys, usual);
}

TEST_F(Hands, AToolSwapsWithAToolAndGivesWayToAnAction) {
    play();
    choose({"CONTROLS", "TOOL KEYS", "SLOWER"});
    press_at("KeyZ");
    EXPECT_EQ(shell->message(), "THAT KEY IS FOR JUMP");
    press_at("Equal");
    EXPECT_EQ(value_of("SLOWER") + value_of("FASTER"), "=-");
    choose({"BACK", "JUMP"});
    press_at("Tab");
    EXPECT_EQ(shell->message(), "THAT KEY OPENS THE MENU");
    press_at("F4");
    choose({"TOOL KEYS"});
    EXPECT_EQ(value_of("FULL SCREEN"), "NONE");
    leave_menus();
    press_at("F4", 3);
    EXPECT_LT(world().hero().vy, 0);
    EXPECT_FALSE(host.full_screen);
}

TEST_F(Hands, PreferencesOfVersionOneOpenWhole) {
    scratch.write("data/preferences.txt",
                  "whipcrack-preferences 1\nwhole-pixels    no\nsmooth-motion   yes\ntimer           yes\n");
    start_again();
    const Preferences wanted{.whole_pixels = false, .smooth_motion = true, .timer = true};
    EXPECT_EQ(shell->profile().preferences(), wanted);
    EXPECT_EQ(parse_preferences(format_preferences(wanted), "p"), wanted);
    EXPECT_THROW(parse_preferences("whipcrack-preferences 2\nkey.menu Sausage\n", "p"), BadInput);
    EXPECT_EQ(parse_preferences("whipcrack-preferences 2\nKEY.MENU f4\n", "p").tool_keys[1], place_named("Tab"));
}

TEST_F(Hands, EveryKeyWorksForAnAction) {
    for (const KeyOnBoard& it : keys_on_board()) {
        if (it.button == key::escape) continue;
        shell->change_options(
            [&](Save& save) { swap_in(save.keys, static_cast<std::size_t>(Action::Flare), it.button); });
        if (shell->is_over()) play();
        const Button flare = run().game().setup().keys[static_cast<std::size_t>(Action::Flare)];
        press_at(it.code, 1);
        EXPECT_TRUE(world().buttons.down[flare]) << it.code;
        tick();
    }
}

TEST_F(Hands, AnAltThatIsNotBoundLeavesTheWelcomeUp) {
    play_whole_game(*shell, RunPlan::Entry::Welcome);
    press_at("AltLeft", 1);
    EXPECT_TRUE(run().game().is_at_welcome());
    look("welcome");
}

TEST_F(Hands, TheOriginalsNumbersForAnXboxPadMeanItsButtons) {
    shell->change_options([](Save& save) { save.gamepad = {1, 3, 2, 5, -1, -2, 4, 6, 8}; });
    play();
    pad(PadButton::RightTrigger, 2);
    EXPECT_EQ(world().run.ropes, 3);
    pad(PadButton::LeftTrigger, 2);
    EXPECT_EQ(world().run.bombs, 3);
    pad(PadButton::Start, 2);
    EXPECT_TRUE(world().screens.paused);
    look("pause-pad");
    choose({"CONTROLS", "PAY"});
    pad(PadButton::North);
    std::string names;
    for (const Action action : {Action::Jump, Action::Attack, Action::Bomb, Action::Rope, Action::Flare, Action::Pay})
        names += controls().name_of(action) + ' ';
    EXPECT_EQ(names + controls().name_of_pause(Device::Pad), "A X LT RT RB Y START");
}

TEST_F(Hands, AnUnmappedPadIsAnnouncedPlaysAndCanBeRebound) {
    play();
    pads.plug_in(0, false);
    pass_on_pads();
    EXPECT_TRUE(has_text(shell->message(), "UNKNOWN GAMEPAD"));
    look("unmapped-pad");
    press_numbered(2, 3);
    EXPECT_LT(world().hero().vy, 0);
    EXPECT_EQ(controls().name_of(Action::Jump), "B2");
    choose({"CONTROLS", "BOMB"});
    press_numbered(15);
    leave_menus();
    press_numbered(15, 2);
    EXPECT_EQ(world().run.bombs, 3);
    EXPECT_EQ(shell->profile().save().gamepad[4], 15);
}

TEST_F(Hands, LosingThePadHoldsTheRun) {
    play();
    pads.set_axis(0, Pads::Axis::Across, 1);
    pass_on_pads();
    tick();
    pads.unplug(0);
    pass_on_pads();
    const int before = frame();
    tick(5);
    EXPECT_EQ(frame(), before);
    key(key::left, 1);
    EXPECT_EQ(frame(), before + 1);
    EXPECT_FALSE(world().buttons.down[key::right]);
}

TEST_F(Hands, AStickThatIsStillHeldDoesNotEndTheWait) {
    play();
    pads.set_axis(0, Pads::Axis::Across, 1);
    pass_on_pads();
    tick();
    shell->look_away();
    const int before = frame();
    for (int count = 0; count < 30; ++count, tick()) {
        pads.tick();
        pass_on_pads();
    }
    EXPECT_EQ(frame(), before);
}

TEST_F(Hands, TheGamesOwnKeysGoToNoAction) {
    play();
    for (const char* const code : {"KeyM", "F1", "F3", "F10"}) {
        choose({"CONTROLS", "JUMP"});
        press_at(code);
        key(key::escape);
        leave_menus();
        EXPECT_EQ(shell->profile().save().keys, default_keys) << code;
    }
}

TEST_F(Hands, HintsNameWhatIsInHand) {
    play();
    choose({"CONTROLS", "BOMB"});
    press_at("CapsLock");
    leave_menus();
    key(key::escape, 2);
    const auto shown = [&](const std::string& name) {
        const ControlNames names = controls().names();
        Picture wanted;
        render(world(), shell->pack(), wanted, names);
        Picture drawn;
        run().draw_game(drawn);
        EXPECT_EQ(drawn.pixels, wanted.pixels);
        look(name);
        const std::string sign = std::string(control_mark(Action::Bomb)) + " LAYS ONE";
        return fmt::format("{}, {}, {}", with_controls_named(sign, names.actions).view(), names.pause.view(),
                           controls().name_of(ToolKey::Menu));
    };
    EXPECT_EQ(shown("pause-keys"), "CAPS LOCK LAYS ONE, ESC, TAB");
    const Picture with_keys = look();
    pad(PadButton::Left);
    EXPECT_EQ(shown(""), "LT LAYS ONE, START, BACK");
    shell->handle({.type = Event::Type::TouchDown, .touch = Action::Left});
    EXPECT_EQ(shown("pause-touch"), "BOMB LAYS ONE, PAUSE, MENU");
    EXPECT_NE(look().pixels, with_keys.pixels);
}

TEST_F(Hands, ASpaceAndTheToolsLettersAreTypedAtTheLevelMenu) {
    play_whole_game(*shell, RunPlan::Entry::Title);
    tick(60);
    press_at("F3", 3);
    ASSERT_TRUE(world().screens.menu.open);
    for (const char* code : {"KeyA", "Space", "KeyT", "Digit1", "Digit2", "Backspace"}) {
        press_at(code, 1);
        tick();
    }
    EXPECT_EQ(world().screens.menu.typed.view(), "A T1");
}

}  // namespace
}  // namespace whipcrack
