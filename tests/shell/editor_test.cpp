// The editor's tools, by mouse, keys and pad.

#include <random>
#include <set>

#include "game/world/world.hpp"
#include "shell/editor_desk.hpp"
#include "shell/run/starts.hpp"

namespace whipcrack {

namespace {

using Editor = EditorDesk;
using Texts = std::vector<std::string>;

TEST_F(Editor, ThePaletteHasEveryTileWithANameAndAPictureOfItsOwn) {
    edit();
    std::set<std::string_view> names;
    std::set<std::vector<Colour>> icons;
    for (int index = 0; const char tile : level_tiles()) {
        place(tile, index % 10 * 4, (index / 10 * 2) + 2);
        names.insert(editor::name_of(tile));
        icons.insert(editor::icon_of(shell->pack(), tile, colour::slate).pixels);
        ++index;
    }
    EXPECT_EQ(names.size(), level_tiles().size());
    EXPECT_EQ(icons.size(), level_tiles().size());
    const CustomLevel made = level();
    for (std::size_t index = 0; index < level_tiles().size(); ++index)
        EXPECT_EQ(made.rows[(index / 10 * 2) + 2][index % 10 * 4], level_tiles()[index]);
    point(Event::Type::PointerMove, editor::palette_box('{'));
    const Picture picture = look_later("editor-tiles");
    EXPECT_EQ(std::pair(picture.width, picture.height), std::pair(640, 480));
}

TEST(Palette, HasEveryTileOnce) {
    std::string shown;
    for (const editor::TileGroup& group : editor::tile_groups()) shown += group.tiles;
    EXPECT_TRUE(std::ranges::is_permutation(shown, level_tiles())) << shown;
}

TEST_F(Editor, KeysWalkThePaletteInTheOrderThatItShows) {
    edit();
    keys('A', 4);
    for (const editor::TileGroup& group : editor::tile_groups()) {
        for (const char tile : group.tiles) {
            key(key::tab);
            EXPECT_EQ(value_of("TILE"), editor::name_of(tile));
            leave_menus();
            key('D');
        }
    }
    key('S');
    key(key::space);
    key(key::right);
    keys('W', 2);
    key(key::space);
    EXPECT_EQ(row(0, 2), "b$");
}

TEST_F(Editor, TheMousePaintsErasesPicksAndFills) {
    edit();
    look_later("editor-new");
    drag(square(0, 2), square(39, 2));
    EXPECT_EQ(row(2, 40), std::string(40, '1')) << "a fast drag leaves no gaps";
    click_on(editor::palette_box('w'));
    click_button("FILL");
    click_on(square(5, 0));
    EXPECT_EQ(row(1) + row(2) + row(3), "wwwwwwww1111111100000000");
    drag(square(1, 2), square(2, 2), key::right_mouse);
    click_button("ERASE");
    click_on(square(4, 2));
    EXPECT_EQ(row(2), "10010111");
    click_button("PICK");
    click_on(square(0, 2));
    click_on(square(1, 3));
    click_on(square(0, 0), 4);
    click_on(square(2, 3));
    EXPECT_EQ(row(3), "01w00000");
}

TEST_F(Editor, TheWheelTheMapAndADragPastTheEdgeScroll) {
    edit();
    shell->handle({.type = Event::Type::Wheel, .x = 50, .y = 50, .notches = -100});
    click_on(square(0, editor::rows_in_view - 1));
    EXPECT_EQ(row(31, 2), "10");
    const Box& map = editor::small_map;
    click_on({map.left, map.top, map.right, map.top + 2});
    point(Event::Type::PointerDown, square(1, 0));
    point(Event::Type::PointerMove, square(1, 25));
    tick(20);
    point(Event::Type::PointerUp, square(1, 25));
    EXPECT_EQ(row(0, 2) + row(30, 2) + row(31, 2), "010111");
}

TEST_F(Editor, AStrokeIsOneStepToUndoAndEndsWithTheFocus) {
    edit();
    key_down(key::space);
    keys(key::right, 3);
    shell->handle({.type = Event::Type::FocusLost});
    keys(key::right, 2);
    key(key::enter);
    EXPECT_EQ(row(0), "11110100");
    chord('Z');
    EXPECT_EQ(row(0), "11110000");
    click_button("UNDO");
    click_button("UNDO");
    EXPECT_EQ(row(0), "00000000");
    chord('Y');
    chord('Z', true, true);
    EXPECT_EQ(row(0), "11110100");
    chord('Z');
    key(key::home);
    key('X');
    click_button("REDO");
    EXPECT_EQ(row(0), "01110000") << "a new change leaves nothing to redo";
}

TEST_F(Editor, TextsStayWithTheirTilesThroughEveryEdit) {
    edit();
    const auto label = [&](char tile, int x, int y, const std::string& text) {
        place(tile, x, y);
        key('T');
        answer(text);
    };
    label('X', 5, 5, "deep");
    label('I', 6, 5, " caf\xC3\xA9 <b> ");
    label('@', 1, 1, "home");
    label('I', 0, 0, "first");
    place('I', 6, 5);
    const CustomLevel labelled = level();
    EXPECT_EQ(labelled.door_labels, (Texts{"HOME", "DEEP"}));
    EXPECT_EQ(labelled.sign_texts, (Texts{"FIRST", "CAFé <B>"}));

    click_button("SELECT");
    drag(square(6, 6), square(5, 5));
    look_later("editor-selection");
    click_button("CUT");
    EXPECT_EQ(host.copied, "whipcrack-tiles 1 2 2\nXI\n00\n\"DEEP\"\n\"CAFé <B>\"\n");
    EXPECT_EQ(level().door_labels, Texts{"HOME"});
    click_button("PASTE");
    point(Event::Type::PointerMove, square(10, 3));
    look_later("editor-paste");
    click_on(square(10, 0));
    paste(replace_all(host.copied, "\n", "\r\n"));
    click_on(square(39, 3));
    EXPECT_EQ(level().door_labels, (Texts{"DEEP", "HOME", "DEEP"}));
    EXPECT_EQ(level().sign_texts, (Texts{"FIRST", "CAFé <B>"})) << "the second sign fell past the edge";

    place('1', 0, 0);
    click_button("FILL");
    click_on(square(1, 1));
    EXPECT_EQ(level().door_labels, (Texts{"DEEP", "DEEP"}));
    EXPECT_EQ(level().sign_texts, Texts{"CAFé <B>"});
    for (int step = 0; step < 5; ++step) chord('Z');
    EXPECT_EQ(level(), labelled);
}

TEST_F(Editor, KeysAloneSelectFillCopyAndErase) {
    edit();
    for (const Button arrow : {key::right, key::right, key::down}) chord(arrow, false, true);
    key('F');
    chord('C');
    go_to({4, 1});
    paste(host.copied);
    key(key::enter);
    EXPECT_EQ(row(0) + row(1) + row(2), "111000001110111000001110");
    paste(host.copied);
    key(key::escape);
    key(key::up);
    key(key::enter);
    EXPECT_EQ(row(0), "11101000") << "Escape gave up the paste";
    chord('A');
    key(key::erase);
    EXPECT_EQ(level(), editor::blank_level());
}

TEST_F(Editor, AnyMuddleOfEventsLeavesALevelThatReadsBackAndCanBeUndone) {
    edit_sample();
    std::minstd_rand random(7);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    const auto one_of = [&](std::string_view choices) { return choices.begin()[below(choices.size())]; };
    for (int step = 0; step < 2000; ++step) {
        const auto button = static_cast<Button>(one_of("\1\1\1\2\4"));
        const Box somewhere = square(below(40), below(editor::rows_in_view));
        switch (below(9)) {
            case 0: click_on(editor::palette_box(one_of("@XI1{"))); break;
            case 1: point(Event::Type::PointerDown, somewhere, button); break;
            case 2: point(Event::Type::PointerUp, somewhere, button); break;
            case 3: point(Event::Type::PointerMove, square(below(60) - 10, below(60) - 20)); break;
            case 4: chord(static_cast<Button>(one_of("XCZY"))); break;
            case 5: chord(static_cast<Button>(one_of("1234456TTXZ!\"#$%&'(")), false, below(3) == 0); break;
            case 6: shell->handle({.type = Event::Type::Wheel, .x = 99, .y = 99, .notches = below(9) - 4}); break;
            case 7: paste(""); break;
            default: tick();
        }
        if (shell->takes_text()) answer(std::to_string(step));
        if (step % 250 == 0) look();
    }
    chord('S');
    const std::string saved = scratch.read("data/levels/cave.lvl");
    EXPECT_NE(saved, sample_level());
    EXPECT_EQ(format_level(parse_level(saved, "cave").level), saved);
    for (int step = 0; step < 1000; ++step) chord('Z');
    EXPECT_EQ(format_level(level()), sample_level());
}

TEST_F(Editor, APadAloneMakesAndSavesALevel) {
    hand = Hand::Pad;
    edit();
    choose({"TILE", "BASICS", "ENTRANCE"});
    pad(PadButton::South);
    pad(PadButton::RightShoulder);
    for (int count = 0; count < 3; ++count) {
        pad(PadButton::Right);
        pad(PadButton::South);
    }
    pad(PadButton::LeftTrigger);
    pad(PadButton::Left);
    pad(PadButton::West);
    choose({"SAVE"});
    for (const PadButton button : {PadButton::Up, PadButton::Up, PadButton::Up, PadButton::Right, PadButton::South,
                                   PadButton::South, PadButton::West, PadButton::Start})
        pad(button);
    EXPECT_EQ(scratch.read("data/levels/a.lvl").substr(0, 5), "@X000");
    pad(PadButton::Start);
    choose({"END THE TEST RUN"});
    choose({"LEAVE THE EDITOR"});
    EXPECT_TRUE(shell->is_over());
}

TEST_F(Editor, TheMouseAloneWritesASign) {
    hand = Hand::Mouse;
    edit();
    place('I', 3, 3);
    click_button("TEXT");
    click_on(square(3, 3));
    for (const auto& [x, y] : {std::pair{170, 150}, {230, 130}, {30, 130}, {210, 220}}) click(x, y);
    look_later("editor-text");
    click(270, 220);
    EXPECT_EQ(level().sign_texts, Texts{"HI"});
}

TEST_F(Editor, ATextCanBeMendedInItsMiddleAndIsOneLineThatFitsTheScreen) {
    edit();
    place('I', 0, 0);
    key('T');
    paste("a\r\nc\x1A");
    keys(key::left, 2);
    key(key::erase);
    shell->handle({.type = Event::Type::Text, .text = "b"});
    key(key::end);
    paste(std::string(100, '.'));
    key(key::enter);
    key('T');
    key(key::backspace);
    key(key::escape);
    EXPECT_EQ(level().sign_texts, Texts{"ABC" + std::string(35, '.')});
}

TEST_F(Editor, TheDetailsAreSavedAndCanBeUndone) {
    edit_sample();
    const CustomLevel before = level();
    choose({"LEVEL DETAILS", "MUSIC", "HEARTS", "HEARTS", "BOMBS", "ROPES"});
    keys(key::left, 5);
    choose({"AUTHOR"});
    answer("me");
    choose({"NEXT LEVEL"});
    answer("lower cave");
    look_later("editor-details");
    leave_menus();
    chord('S');
    EXPECT_TRUE(has_text(scratch.read("data/levels/cave.lvl"), "\r\nME\r\nLUSH\r\n7\r\n7\r\n3\r\nLOWER CAVE\r\n"));
    for (int step = 0; step < 3; ++step) chord('Z');
    EXPECT_EQ(level(), before);
}

TEST_F(Editor, ATestRunStartsAtTheCursorAndLosesNothing) {
    edit_sample();
    shell->handle({.type = Event::Type::Wheel, .notches = 100});
    drag(square(19, 8), square(21, 8));
    const CustomLevel before = level();
    click_button("TEST");
    click_on(square(20, 8));
    tick(10);
    EXPECT_EQ(run().purpose(), RunPlan::Purpose::Trial);
    EXPECT_EQ(std::pair(world().hero().x.raw(), world().hero().y.raw()), std::pair(21.5 * 16, 8.5 * 16))
        << "he stands on the unsaved ledge, not in it";
    look("editor-trial");
    key(key::function(2));
    EXPECT_EQ(level(), before);
    EXPECT_EQ(scratch.read("data/levels/cave.lvl"), sample_level());

    chord(key::function(2), false, true);
    EXPECT_FALSE(run().game().setup().player_at);
    choose({"END THE TEST RUN"});
    chord('Z');
    EXPECT_EQ(format_level(level()), sample_level());
}

TEST_F(Editor, ADoorInATestRunLeadsToALevelInTheSameFolder) {
    scratch.write("mine/lower cave.lvl", sample_level());
    edit(scratch.write("mine/top.lvl", sample_level()));
    go_to(*editor::find_tile(level(), 'X'));
    key('T');
    answer("lower cave");
    key(key::function(2));
    tick(10);
    key(key::up, 2);
    for (int tries = 0; tries < 100 && world().custom.name.view() == "TOP"; ++tries) {
        key('X', 2);
        tick(4);
    }
    EXPECT_EQ(world().custom.name.view(), "LOWER%20CAVE");
}

TEST_F(Editor, F2AtTheTitleOpensItAndF3ThenListsWhatWasSaved) {
    play_whole_game(*shell, RunPlan::Entry::Title);
    key(key::function(2));
    paste(sample_level());
    chord('S');
    look_later("editor-save-as");
    answer("Fresh");
    look("editor-saved");
    key(key::tab);
    look_later("editor-menu");
    choose({"EDIT"});
    look("editor-edit-menu");
    key(key::escape);
    choose({"HELP"});
    look("editor-help");
    choose({"KEYS"});
    look("editor-help-keys");
    leave_menus();
    choose({"LEAVE THE EDITOR"});
    tick(5);
    key(key::function(3), 2);
    tick(40);
    ASSERT_TRUE(world().screens.menu.open);
    EXPECT_EQ(world().screens.menu.names[0].view(), "FRESH");
}

}  // namespace

}  // namespace whipcrack
