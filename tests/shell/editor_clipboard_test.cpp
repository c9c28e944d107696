// Tiles that go by the clipboard to another window, which shares nothing else with the first.
#include "shell/editor_desk.hpp"

namespace whipcrack {
namespace {

class EditorClipboard : public EditorDesk {
protected:
    /// Two doors and three signs, in its top left corner.
    static CustomLevel lettered_level() {
        CustomLevel level = editor::blank_level();
        level.rows[0].replace(0, 3, "@IX");
        level.rows[1].replace(0, 3, "I1I");
        level.door_labels = {"", "THE DEEP"};
        level.sign_texts = {"  \"CAF\xC3\xA9\"", "", "111"};
        return level;
    }
    static CustomLevel with_details(CustomLevel level) {
        level.author = "ME";
        level.hearts = 9;
        level.notes = {"TO DO: MORE SNAKES"};
        return level;
    }
    void open_window_on(const CustomLevel& level) {
        start_again();
        edit_sample(format_level(level));
        leave_menus();
        go_to({0, 0});
    }
    void select_the_corner() {
        for (const Button arrow : {key::right, key::right, key::down}) chord(arrow, false, true);
    }
};

TEST_F(EditorClipboard, TakesTextsAlongAndLeavesTheOtherLevelsDetails) {
    for (const bool is_all : {true, false}) {
        open_window_on(lettered_level());
        is_all ? chord('A') : select_the_corner();
        chord('C');
        open_window_on(with_details(editor::blank_level()));
        is_all ? paste(host.copied) : choose({"EDIT", "PASTE A LEVEL FROM TEXT"});
        key(key::enter);
        EXPECT_EQ(level(), with_details(lettered_level())) << is_all;
    }
}

TEST_F(EditorClipboard, WinsOverTheSameTilesCopiedHereBefore) {
    open_window_on(lettered_level());
    select_the_corner();
    chord('X');
    go_to({0, 0});
    paste(replace_all(host.copied, "THE DEEP", "ELSEWHERE"));
    key(key::enter);
    EXPECT_EQ(level().door_labels.at(1), "ELSEWHERE");
}

TEST_F(EditorClipboard, RefusesDamagedTilesWithTheLineAndTheCause) {
    open_window_on(lettered_level());
    for (const auto& [text, complaint] : {std::pair{"2 1 1\n1", ":1: these tiles are of version '2'"},
                                          {"1 41 1\n1", ":1: there must be from 1 to 40 columns"},
                                          {"1 1", ":1: there must be from 1 to 32 rows"},
                                          {"1 2 2\n11\n1", ":3: expected a row of 2 tiles"},
                                          {"1 3 1\n1 1", ":2: expected a row of 3 tiles"},
                                          {"1 1 1\nI\n\"", ":3: expected a sign's or door's text"},
                                          {"1 1 1\nX", ":2: expected a sign's or door's text"},
                                          {"1 1 1\n1\n1", ":3: there is more here"}}) {
        paste(std::string("whipcrack-tiles ") + text);
        EXPECT_TRUE(has_text(shell->message(), complaint)) << shell->message();
    }
    EXPECT_EQ(level(), lettered_level());
}

}  // namespace
}  // namespace whipcrack
