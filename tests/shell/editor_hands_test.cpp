// The editor by finger, and on keyboards of other countries.
#include "shell/editor/finger_layout.hpp"
#include "shell/editor_desk.hpp"

namespace whipcrack {

namespace {

using Type = Event::Type;

/// An upright phone, 390 CSS pixels wide.
struct PhoneHost : TestHost {
    bool has_touch_screen() const override { return true; }
    double pixel_size() const override { return 390.0 / 320; }
};

class EditorByFinger : public EditorDesk {
protected:
    EditorByFinger() { shell.emplace(phone, scratch.path("data"), Pack(shell->pack())); }
    ~EditorByFinger() override { shell.reset(); }

    void finger(Type type, double x, double y) {
        shell->handle({.type = type, .source = 1, .button = key::left_mouse, .by_finger = true, .x = x, .y = y});
    }
    void swipe(double x, double y, double to_x, double to_y) {
        finger(Type::PointerMove, x, y);
        finger(Type::PointerDown, x, y);
        finger(Type::PointerMove, to_x, to_y);
        finger(Type::PointerUp, to_x, to_y);
    }
    void tap(double x, double y) { swipe(x, y, x, y); }

    std::vector<editor::FingerButton> buttons(editor::Sheet sheet, int shelf = 0) {
        editor::Bench bench(*shell, shell->top(), {});
        editor::FingerState state{.sheet = sheet, .shelf = shelf};
        return finger_buttons(bench, state);
    }
    void tap(const Box& box) { tap((box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0); }
    void tap(std::string_view label, editor::Sheet sheet = editor::Sheet::Level) {
        const auto all = buttons(sheet);
        tap(std::ranges::find(all, label, &editor::FingerButton::label)->box);
    }
    void more(std::string_view label) {
        tap("MORE");
        tap(label, editor::Sheet::Tools);
    }
    CustomLevel now() { return parse_level(edited_levels(*shell).at(0).bytes, "").level; }

    PhoneHost phone;
};

TEST_F(EditorByFinger, EveryButtonAndTileIsAFingertipInSize) {
    using editor::Sheet;
    edit();
    std::string tiles;
    for (const auto& [sheet, shelf] :
         {std::pair{Sheet::Level, 0}, {Sheet::Tools, 0}, {Sheet::Tiles, 0}, {Sheet::Tiles, 1}, {Sheet::Tiles, 2}})
        for (const auto& button : buttons(sheet, shelf)) {
            const auto [left, top, right, bottom] = button.box;
            EXPECT_GE((std::min(right - left, bottom - top) + 1) * phone.pixel_size(), 44) << button.label;
            EXPECT_TRUE(left >= 0 && top >= 0 && right < 320 && bottom < 240) << button.label;
            if (button.label.empty()) tiles += button.tile;
        }
    EXPECT_TRUE(std::ranges::is_permutation(tiles, level_tiles()));

    // Two taps 44 CSS pixels apart are on one square, and the next square starts 40 pixels on.
    tap(1, 13);
    tap(38, 50);
    tap(81, 13);
    EXPECT_EQ(now().rows[0].substr(0, 4), "1010");
    EXPECT_EQ(now().rows[1].substr(0, 4), "0000");
}

TEST_F(EditorByFinger, ItPaintsErasesAndUndoes) {
    edit();
    tap("TILE");
    look("finger-tiles");
    tap("MONSTERS", editor::Sheet::Tiles);
    look("finger-monsters");
    tap(buttons(editor::Sheet::Tiles, 1).at(1).box);
    swipe(20, 30, 140, 30);
    tap("ERASE");
    tap(60, 30);
    EXPECT_EQ(now().rows[0].substr(0, 5), "n0nn0");
    tap("UNDO");
    EXPECT_EQ(now().rows[0].substr(0, 5), "nnnn0");
    tap("UNDO");
    EXPECT_EQ(now(), editor::blank_level());
}

TEST_F(EditorByFinger, MovingAndZoomingReachTheFarCornerAndPaintNothing) {
    edit();
    tap("MOVE");
    for (int count = 0; count < 8; ++count) swipe(310, 190, 10, 20);
    tap(300, 190);
    for (int count = 0; count < 3; ++count) tap("ZOOM");
    EXPECT_EQ(now(), editor::blank_level());
    tap("PAINT");
    tap(300, 190);
    EXPECT_EQ(now().rows[31].substr(38), "01");
}

TEST_F(EditorByFinger, TheOtherToolsAreUnderMore) {
    edit_sample();
    look("finger-level");
    tap("ZOOM");
    look("finger-zoom-1");
    tap("ZOOM");
    look("finger-zoom-2");
    tap("MORE");
    look("finger-more");
    tap("TEXT", editor::Sheet::Tools);
    tap((30 * 8) + 4, 191);
    ASSERT_TRUE(shell->takes_text());
    look("finger-text");
    tap(16, 104);
    tap(290, 225);
    EXPECT_EQ(now().sign_texts.at(0), "THIS WAY1");
    more("SAVE");
    EXPECT_EQ(scratch.read("data/levels/cave.lvl"), sample_level() + "1");
    more("TEST");
    tap(100, 100);
    EXPECT_NE(shell->run(), nullptr);
}

TEST_F(EditorByFinger, ThePressThatChangesTheScreenDoesNothingElse) {
    edit();
    click(100, 100);
    EXPECT_EQ(look().width, 640);
    tap(100, 100);
    EXPECT_EQ(look().width, 320);
    EXPECT_EQ(now(), editor::blank_level());
}

class EditorKeys : public EditorDesk {
protected:
    void press(std::string_view code, bool control = false) {
        for (const Type type : {Type::KeyDown, Type::KeyUp})
            shell->handle({.type = type, .source = 1, .place = place_named(code), .control = control});
    }
};

TEST_F(EditorKeys, ClustersGoByPlaceAndControlKeysByLetter) {
    constexpr auto codes =
        std::to_array({"KeyW", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyY", "KeyQ", "Digit1", "Digit2"});
    const std::vector<std::pair<std::u32string, const char*>> layouts{
        {U"wasdzxyq12", "KeyZ"}, {U"zqsdwxya&é", "KeyW"}, {U"wasdyxzq12", "KeyY"}, {U"цфывячнй12", "KeyZ"}};
    for (const auto& [letters, undo] : layouts) {
        start_again();
        host.layout() = {};
        for (std::size_t index = 0; index < codes.size(); ++index)
            host.layout().learn(place_named(codes[index]), letters[index]);
        edit();
        for (const char* code :
             {"KeyS", "KeyW", "KeyD", "KeyD", "KeyA", "KeyZ", "ArrowRight", "KeyZ", "Digit2", "Space"})
            press(code);
        EXPECT_EQ(row(0, 3), "200") << undo;
        press(undo, true);
        EXPECT_EQ(row(0, 3), "220") << undo;
        press("KeyX");
        EXPECT_EQ(row(0, 3), "200") << undo;
        choose({"HELP", "KEYS"});
        EXPECT_TRUE(value_of("CHOOSE A TILE").starts_with(utf8_of(capital_of(letters[0])) + " "));
    }
}

}  // namespace

}  // namespace whipcrack
