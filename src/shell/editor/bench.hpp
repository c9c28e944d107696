// The editor's state, and what its tools do. It knows no keys or buttons.
#pragma once

#include "shell/editor/document.hpp"
#include "storage/level_chain.hpp"

namespace whipcrack {
class Page;
}

namespace whipcrack::editor {

/// Those from Pick on are used once, and then give way to the tool before.
enum class Tool : std::uint8_t { Paint, Erase, Fill, Select, Text, Pick, Paste, Test };

inline constexpr int rows_in_view = 21;
/// As many as fit across the game's screen.
inline constexpr std::size_t longest_text = 38;

struct Bench {
    Bench(Shell& owner, Page& own_page, LevelFile start);

    Shell& shell;
    Page& page;
    Document document;

    Tool tool = Tool::Paint;
    Tool lasting_tool = Tool::Paint;
    char brush = '1';
    Spot cursor;
    int top_row = 0;  ///< The first in view.
    std::optional<Box> selection;
    Patch clip;

    /// A press of a tool that is still held.
    struct Stroke {
        Tool tool;
        Spot start;
        int number;
    };
    std::optional<Stroke> stroke;

    [[nodiscard]] const CustomLevel& level() const { return document.level(); }

    void take_tool(Tool next);
    /// Goes round those that need nothing else.
    void step_tool(int step);
    void take_brush(char tile);
    /// Gives up a tool for one use, or else the selection. False if there was neither.
    bool cancel();

    void scroll_to(int row);
    /// Keeps it in the level and in view, and carries on any stroke.
    void move_cursor(Spot to);
    /// For a level that has just come in: shows its entrance.
    void start_over();

    /// Uses a tool at the cursor. Some go on as it moves, until `stroke` is reset.
    void press(Tool used);
    void write_on_tile();
    void erase_selection();
    void undo();
    void redo();

private:
    void continue_stroke(Spot from);
    void show_change(const CustomLevel& before);
};

/// The level as it is now, with the saved ones that it leads to.
LevelChain chain_of(const Bench& bench);
/// Plays the level as it is now, from that spot or else from its entrance.
void start_test_run(Bench& bench, std::optional<Spot> from);

}  // namespace whipcrack::editor
