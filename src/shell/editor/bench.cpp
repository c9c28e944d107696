#include "shell/editor/bench.hpp"

#include <algorithm>

#include "base/bad_input.hpp"
#include "shell/editor/palette.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/dialogs.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack::editor {

namespace {

/// The nearest square with room to stand, straight up from `spot`.
Position start_above(const CustomLevel& level, Spot spot) {
    while (is_solid(tile_at(level, spot))) --spot.y;
    if (spot.y < 0) throw BadInput("there is no room to start here: move the cursor out of the ground");
    // The room has a wall around the level.
    return {(spot.x + 1.5) * tile_size, (spot.y + 1.5) * tile_size};
}

}  // namespace

Bench::Bench(Shell& owner, Page& own_page, LevelFile start)
    : shell(owner), page(own_page), document(owner, std::move(start)) {
    start_over();
}

void Bench::take_tool(Tool next) {
    tool = next;
    if (next < Tool::Pick) lasting_tool = next;
    stroke.reset();
}

void Bench::step_tool(int step) {
    constexpr int count = static_cast<int>(Tool::Pick) + 1;
    take_tool(static_cast<Tool>((static_cast<int>(tool > Tool::Pick ? lasting_tool : tool) + step + count) % count));
}

void Bench::take_brush(char tile) {
    brush = tile;
    take_tool(lasting_tool == Tool::Fill ? Tool::Fill : Tool::Paint);
}

bool Bench::cancel() {
    if (tool == lasting_tool && !selection) return false;
    if (tool == lasting_tool) selection.reset();
    take_tool(lasting_tool);
    return true;
}

void Bench::scroll_to(int row) { top_row = std::clamp(row, 0, level_rows - rows_in_view); }

void Bench::move_cursor(Spot to) {
    const Spot from = cursor;
    cursor = {std::clamp(to.x, 0, whole_level.right), std::clamp(to.y, 0, whole_level.bottom)};
    scroll_to(std::clamp(top_row, cursor.y - rows_in_view + 1, cursor.y));
    if (stroke && cursor != from) continue_stroke(from);
}

void Bench::start_over() {
    take_tool(lasting_tool);
    selection.reset();
    cursor = find_tile(level(), '@').value_or(Spot{});
    scroll_to(cursor.y - (rows_in_view / 2));
}

void Bench::press(Tool used) {
    stroke.reset();
    switch (used) {
        case Tool::Paint:
        case Tool::Erase:
        case Tool::Select:
            selection.reset();
            stroke = {used, cursor, document.new_stroke()};
            return continue_stroke(cursor);
        case Tool::Fill:
            return document.change([&](CustomLevel& next) {
                if (selection && contains(*selection, cursor)) paint_box(next, *selection, brush);
                else flood(next, cursor, brush);
            });
        case Tool::Text: return write_on_tile();
        case Tool::Pick: return take_brush(tile_at(level(), cursor));
        case Tool::Paste:
            document.change([&](CustomLevel& next) { stamp(next, cursor, clip); });
            return take_tool(lasting_tool);
        case Tool::Test: return start_test_run(*this, cursor);
    }
}

void Bench::continue_stroke(Spot from) {
    const char tile = stroke->tool == Tool::Erase ? no_tile : brush;
    if (stroke->tool == Tool::Select) selection = box_between(stroke->start, cursor);
    else document.change([&](CustomLevel& next) { paint_line(next, from, cursor, tile); }, stroke->number);
}

void Bench::write_on_tile() {
    const Square square = square_at(level(), cursor);
    if (!has_text(square.tile)) return shell.say("ONLY A SIGN OR A DOOR HAS A TEXT");
    const char* const about = square.tile == 'I'   ? "WHAT THE SIGN SAYS"
                              : square.tile == 'X' ? "THE LEVEL THAT IT LEADS TO. WITH NO LABEL, THE NEXT LEVEL"
                                                   : "PLAYERS WHO COME FROM THE LEVEL OF THIS NAME START HERE";
    ask_for_text(shell, {std::string(name_of(square.tile)), about, square.text, longest_text},
                 [this, spot = cursor, tile = square.tile](const std::string& text) {
                     document.change([&](CustomLevel& next) { put(next, spot, {tile, text}); });
                     return true;
                 });
}

void Bench::erase_selection() {
    if (selection) document.change([&](CustomLevel& next) { paint_box(next, *selection, no_tile); });
    stroke.reset();
    selection.reset();
}

void Bench::undo() {
    const CustomLevel before = level();
    document.undo();
    show_change(before);
}

void Bench::redo() {
    const CustomLevel before = level();
    document.redo();
    show_change(before);
}

void Bench::show_change(const CustomLevel& before) {
    stroke.reset();
    if (before == level()) return;
    if (before.rows == level().rows) return shell.say("THAT CHANGED A TEXT OR THE LEVEL'S DETAILS");
    const auto top = before.rows.begin() + top_row;
    if (!std::equal(top, top + rows_in_view, level().rows.begin() + top_row)) return;
    const auto row = std::ranges::mismatch(before.rows, level().rows).in1 - before.rows.begin();
    move_cursor({cursor.x, static_cast<int>(row)});
    scroll_to(cursor.y - (rows_in_view / 2));
}

LevelChain chain_of(const Bench& bench) {
    const Shell& shell = bench.shell;
    const std::filesystem::path folder = shell.has_data_folder() ? levels_folder_in(shell.data_folder()) : "";
    return read_level_chain(bench.document.home().file.value_or(folder / "untitled.lvl"), bench.level());
}

void start_test_run(Bench& bench, std::optional<Spot> from) {
    Shell& shell = bench.shell;
    const auto start = from ? std::optional(start_above(bench.level(), *from)) : std::nullopt;
    LevelChain chain = chain_of(bench);
    const Setup setup{.seed = shell.host().new_seed(),
                      .start = Setup::Start::Custom,
                      .custom_level = chain.first,
                      .player_at = start};
    shell.play({{.setup = setup, .files = std::move(chain.files)}, RunPlan::Purpose::Trial});
    bench.take_tool(bench.lasting_tool);
    const std::string way_back =
        shell.controls().hint(ToolKey::Editor, "GOES BACK TO THE EDITOR", "THE MENU ENDS THE TEST RUN");
    shell.say(chain.warnings.empty() ? way_back : chain.warnings.front());
}

}  // namespace whipcrack::editor
