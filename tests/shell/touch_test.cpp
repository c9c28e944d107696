// The shell under a finger.
#include <fmt/format.h>

#include <map>

#include "game/world/world.hpp"
#include "shell/desk.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {
namespace {

/// The parameter is the picture's width in CSS pixels: a small phone sideways, two upright, and a large one sideways.
class Phone : public Desk, public testing::WithParamInterface<int> {
protected:
    Phone() { host.css_width = GetParam(); }

    void finger(Event::Type type, double x, double y) {
        shell->handle({.type = type, .source = 11, .button = key::left_mouse, .by_finger = true, .x = x, .y = y});
    }
    void tap(double x, double y) {
        finger(Event::Type::PointerDown, x, y);
        finger(Event::Type::PointerUp, x, y);
    }
    void drag(double from_y, double to_y) {
        finger(Event::Type::PointerDown, 100, from_y);
        finger(Event::Type::PointerMove, 100, to_y);
        finger(Event::Type::PointerUp, 100, to_y);
    }
    void press_button(ToolKey tool) { shell->handle({.type = Event::Type::KeyDown, .tool = tool, .by_finger = true}); }
    Picture look_as(std::string_view name) { return look(fmt::format("phone-{}-{}", GetParam(), name)); }
    Menu& menu() { return dynamic_cast<Menu&>(shell->top()); }
    /// 44 CSS pixels, in pixels of the screen.
    double fingertip() const { return 44 / host.pixel_size(); }

    /// Drags until the row is under the finger.
    void tap_row(std::string_view label, double x = 100) {
        for (int tries = 0; tries < 100; ++tries, drag(150, 120))
            for (int y = 32; y < 215; y += 8) {
                finger(Event::Type::PointerDown, x, y);
                shell->handle({.type = Event::Type::FocusLost});
                if (menu().rows()[static_cast<std::size_t>(menu().cursor())].label == label) return tap(x, y);
            }
        FAIL() << label;
    }
};

INSTANTIATE_TEST_SUITE_P(Widths, Phone, testing::Values(288, 320, 390, 520));

TEST_P(Phone, MenuRowsAreAFingertipHighAndADragChoosesNone) {
    play();
    press_button(ToolKey::Menu);
    look_as("menu");
    std::map<int, int> heights;
    for (int y = 30; y < 216; ++y) {
        finger(Event::Type::PointerDown, 100, y);
        ++heights[menu().cursor()];
    }
    for (int row = 0; row < 3; ++row) EXPECT_GE(heights[row], fingertip());
    const Menu* const main_menu = &menu();
    drag(200, 80);
    EXPECT_EQ(&menu(), main_menu);
    finger(Event::Type::PointerDown, 100, 32);
    EXPECT_EQ(menu().cursor(), 122 / heights[0]);
}

TEST_P(Phone, EveryRowCanBeReachedAndANumberGoesBothWays) {
    play();
    press_button(ToolKey::Menu);
    tap_row("SETTINGS");
    look_as("settings");
    tap_row("MUSIC", 311 - 16 - (2 * fingertip()) + 2);
    tap_row("SOUND", 311 - fingertip() + 1);
    EXPECT_EQ(value_of("MUSIC") + value_of("SOUND"), "1416");
    tap_row("BACK");
    tap_row("QUIT");
    EXPECT_TRUE(shell->is_over());
}

TEST_P(Phone, TheKeypadsKeysAreAFingertipEachWay) {
    play();
    press_button(ToolKey::Menu);
    tap_row("NEW GAME");
    tap_row("TYPE A SEED");
    tap(64, 60);
    tap(64 + fingertip(), 60 + fingertip());
    tap(319 - fingertip(), 179 - fingertip());
    look_as("keypad");
    tap(300, 220);
    EXPECT_EQ(run().game().setup().seed, 220);
}

TEST_P(Phone, TheTimelinesTargetsAreAFingertipEachWay) {
    play();
    tick(90);
    press_button(ToolKey::Timeline);
    look();
    const double size = shell->controls().finger_size();
    ASSERT_GE(size, fingertip());
    const int end = frame();
    tap(1, 241 - (2 * size));
    tap(size - 1, 239 - size);
    EXPECT_EQ(frame(), end - 2);
    tap(160, 239 - size);
    const int middle = end / 2;
    EXPECT_NEAR(frame(), middle, 1);
    tap(10, 240 - (2.5 * size));
    tap(192, 240 - (2.5 * size));
    EXPECT_TRUE(world().buttons.down['X']);
    look_as("timeline");
    tap(65, 241 - size);
    EXPECT_FALSE(run().game().is_watching());
}

TEST_P(Phone, TheWelcomeNamesNoKey) {
    play_whole_game(*shell, RunPlan::Entry::Welcome);
    const Picture with_keys = look();
    press_button(ToolKey::Menu);
    tap_row("RESUME");
    EXPECT_NE(look_as("welcome").pixels, with_keys.pixels);
    EXPECT_EQ(shell->controls().name_of(Action::Attack), "WHIP");
    EXPECT_EQ(shell->controls().name_of(ToolKey::SaveSlot), "");
}

}  // namespace
}  // namespace whipcrack
