#include <algorithm>

#include "shell/editor/checking.hpp"
#include "shell/editor/commands.hpp"
#include "shell/editor/filing.hpp"
#include "shell/editor/layout.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/dialogs.hpp"

namespace whipcrack::editor {

namespace {

/// Shorter than a row of tiles, for which a reader could take it.
constexpr std::size_t longest_author = 32;
constexpr int most_supplies = 99;
constexpr std::size_t longest_note = 200;

/// A row names its keys only to a player who is at them.
std::string for_keys(const Bench& bench, std::string keys) {
    return bench.shell.controls().device() == Device::Keys ? std::move(keys) : "";
}

/// A row that goes back to the level first.
Row deed_row(Bench& bench, std::string label, std::string keys, std::function<void(Bench&)> deed,
             std::string hint = {}) {
    const auto choose = [&bench, deed = std::move(deed)] {
        bench.shell.close_menus();
        deed(bench);
    };
    return {std::move(label), for_keys(bench, std::move(keys)), choose, {}, std::move(hint)};
}

void open_group_menu(Bench& bench, const TileGroup& group) {
    Rows rows;
    for (const char tile : group.tiles)
        rows.push_back(deed_row(bench, std::string(name_of(tile)), "", [tile](Bench& it) { it.take_brush(tile); }));
    open_menu(bench.shell, std::string(group.name), [rows] { return rows; });
}

void open_tiles_menu(Bench& bench) {
    Rows rows;
    for (const TileGroup& group : tile_groups())
        rows.push_back({std::string(group.name), "", [&bench, &group] { open_group_menu(bench, group); }});
    open_menu(bench.shell, "TILES", [rows] { return rows; });
}

void open_targets_menu(Bench& bench) {
    if (tile_at(bench.level(), bench.cursor) != 'X') return bench.shell.say("MOVE THE CURSOR TO AN EXIT FIRST");
    const auto leads_to = [&](const std::string& label, const std::string& target) {
        return deed_row(bench, label, "", [target](Bench& it) {
            it.document.change([&](CustomLevel& next) { put(next, it.cursor, {'X', target}); });
        });
    };
    Rows rows{leads_to("THE NEXT LEVEL", "")};
    for (const std::string& name : levels_in_reach(bench)) rows.push_back(leads_to(name, name));
    open_menu(bench.shell, "THE EXIT LEADS TO", [rows] { return rows; });
}

void open_edit_menu(Bench& bench) {
    Rows rows;
    for (const ToolButton& button : tool_buttons())
        if (button.shortcut.control ? button.label != "SAVE" : button.tool == Tool::Paste)
            rows.push_back(deed_row(bench, std::string(button.label), std::string(button.keys), button.use));
    rows.insert(rows.end(),
                {deed_row(bench, "SELECT ALL", "CTRL+A", [](Bench& it) { it.selection = whole_level; }),
                 deed_row(bench, "ERASE THE SELECTION", "DELETE", &Bench::erase_selection),
                 deed_row(bench, "WRITE ON THE SIGN OR DOOR", "T", &Bench::write_on_tile, "THE ONE AT THE CURSOR"),
                 {"LEAD THE EXIT TO A LEVEL", "", [&bench] { open_targets_menu(bench); }, {}, "THE ONE AT THE CURSOR"},
                 deed_row(bench, "COPY THE LEVEL AS TEXT", "", copy_level, "TO SHARE IN A MESSAGE OR A FORUM"),
                 deed_row(bench, "PASTE A LEVEL FROM TEXT", "CTRL+V",
                          [](Bench& it) { paste(it, it.shell.host().clipboard()); })});
    open_menu(bench.shell, "EDIT", [rows] { return rows; });
}

/// An empty text stands for the usual one.
Row text_row(Bench& bench, const std::string& label, std::string CustomLevel::* field, std::size_t longest,
             const std::string& about) {
    const std::string usual = CustomLevel().*field;
    const std::string& text = bench.level().*field;
    const auto take = [&bench, field, usual](const std::string& typed) {
        bench.document.change([&](CustomLevel& level) { level.*field = typed.empty() ? usual : typed; });
        return true;
    };
    const TextRequest request{label, about, text == usual ? "" : text, longest};
    constexpr std::size_t room = 24;
    return {
        label, shortened(text, room), [&bench, request, take] { ask_for_text(bench.shell, request, take); }, {}, about};
}

/// An empty text takes the line away.
void ask_for_note(Bench& bench, std::size_t line) {
    const std::vector<std::string>& notes = bench.level().notes;
    const TextRequest request{"NOTE", "A LINE THAT THE LEVEL'S FILE KEEPS, AND THE GAME DOES NOT READ",
                              line < notes.size() ? notes[line] : "", longest_note, false};
    ask_for_text(bench.shell, request, [&bench, line](const std::string& text) {
        bench.document.change([&](CustomLevel& level) {
            level.notes.resize(std::max(level.notes.size(), line + 1));
            if (text.empty()) level.notes.erase(level.notes.begin() + static_cast<std::ptrdiff_t>(line));
            else level.notes[line] = text;
        });
        return true;
    });
}

Rows note_rows(Bench& bench) {
    constexpr std::size_t room_in_hint = 70;
    Rows rows;
    for (const std::string& note : bench.level().notes)
        rows.push_back(
            {note, "", [&bench, line = rows.size()] { ask_for_note(bench, line); }, {}, shortened(note, room_in_hint)});
    rows.push_back({"ADD A LINE", "", [&bench, line = rows.size()] { ask_for_note(bench, line); }});
    return rows;
}

/// All that is adjusted in one visit is one `stroke`, and so one step to undo.
Rows details_rows(Bench& bench, int stroke) {
    const auto supply_row = [&](const char* label, int CustomLevel::* field, int least) {
        const int amount = bench.level().*field;
        const auto set = [&bench, field, stroke](int next) {
            bench.document.change([&](CustomLevel& level) { level.*field = next; }, stroke);
        };
        return number_row(label, std::clamp(amount, least, most_supplies), least, most_supplies, set,
                          std::to_string(amount));
    };
    const auto set_tune = [&bench, stroke](int index) {
        bench.document.change([&](CustomLevel& level) { level.music = level_tunes.begin()[index]; }, stroke);
    };
    // The game plays the first for a name that it does not know.
    const auto tune =
        (std::ranges::find(level_tunes, bench.level().music) - level_tunes.begin()) % std::ssize(level_tunes);
    return {text_row(bench, "AUTHOR", &CustomLevel::author, longest_author, "THE GAME SHOWS IT WHILE PAUSED"),
            number_row("MUSIC", static_cast<int>(tune), 0, static_cast<int>(level_tunes.size()) - 1, set_tune,
                       std::string(level_tunes.begin()[tune])),
            supply_row("HEARTS", &CustomLevel::hearts, 1),
            supply_row("BOMBS", &CustomLevel::bombs, 0),
            supply_row("ROPES", &CustomLevel::ropes, 0),
            text_row(bench, "NEXT LEVEL", &CustomLevel::next_level, longest_text,
                     "WHERE AN EXIT WITH NO LABEL LEADS: A LEVEL IN THE SAME FOLDER"),
            {"NOTES",
             bench.level().notes.empty() ? "" : shortened(bench.level().notes.front(), 24),
             [&bench] { open_menu(bench.shell, "NOTES", [&bench] { return note_rows(bench); }); },
             {},
             "A TITLE, OR ANYTHING ELSE TO KEEP IN THE LEVEL'S FILE"}};
}

Rows editor_rows(Bench& bench) {
    const auto opens = [&](void (*open)(Bench&)) { return [&bench, open] { open(bench); }; };
    const auto keys = [&](std::string names) { return for_keys(bench, std::move(names)); };
    const std::string test = keys_of(bench, button_of(Tool::Test));
    Rows rows{
        {"TEST FROM THE CURSOR", test, [&bench] { start_test_run(bench, bench.cursor); }},
        {"TEST FROM THE ENTRANCE", test.empty() ? "" : "SHIFT+" + test,
         [&bench] { start_test_run(bench, std::nullopt); }},
        deed_row(bench, "CAN IT BE FINISHED?", "", show_way_out, "SEARCHES FOR SOME SECONDS, AND SHOWS THE WAY"),
        {"TILE", std::string(name_of(bench.brush)), opens(open_tiles_menu)},
        {"TOOL", std::string(button_of(bench.tool).label), {}, [&bench](int step) { bench.step_tool(step); }},
        {"EDIT", "", opens(open_edit_menu), {}, "CUT, COPY, PASTE, UNDO, SIGNS AND DOORS, AND THE LEVEL AS TEXT"},
        {"LEVEL DETAILS",
         keys("L"),
         opens(open_details_menu),
         {},
         "AUTHOR, MUSIC, HEARTS, BOMBS, ROPES, THE NEXT LEVEL AND NOTES"},
        {"SAVE", keys("CTRL+S"), [&bench] { save_level(bench); }},
        {"SAVE AS", keys("CTRL+SHIFT+S"), opens(save_level_as), {}, "AMONG THE LEVELS THAT F3 LISTS AT THE TITLE"}};
    if (const auto folder = foreign_folder(bench))
        rows.push_back({"SAVE AS, IN THE SAME FOLDER", "", [&bench, folder] { save_level_in(bench, *folder); }});
    rows.insert(rows.end(),
                {{"OPEN", keys("CTRL+O"), opens(open_level_list)},
                 {"NEW LEVEL", keys(bench.shell.host().has_window() ? "CTRL+N" : "SHIFT+N"), opens(new_level)},
                 {"HELP", keys("F1"), opens(open_editor_help)},
                 {"LEAVE THE EDITOR", "", opens(leave_editor)}});
    return rows;
}

}  // namespace

void open_editor_menu(Bench& bench) {
    open_menu(bench.shell, "EDITOR", [&bench] { return editor_rows(bench); });
}

void open_details_menu(Bench& bench) {
    open_menu(bench.shell, "LEVEL DETAILS",
              [&bench, stroke = bench.document.new_stroke()] { return details_rows(bench, stroke); });
}

}  // namespace whipcrack::editor
