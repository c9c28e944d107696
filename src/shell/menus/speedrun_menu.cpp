// The timer, best times, ghosts and LiveSplit.
#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "shell/menus/menus.hpp"
#include "shell/menus/preference_row.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"

namespace whipcrack {
namespace {

/// The file holds all that was played before it too.
void watch_best(Shell& shell, const std::filesystem::path& file) {
    watch_replay(shell, file);
    LiveGame& game = shell.run()->game();
    game.seek(game.tape().last_frame());
    game.seek(game.tape().splits().start());
}

void add_best_rows(Shell& shell, const Board& board, Rows& rows) {
    const auto category = static_cast<std::size_t>(shell.run()->racing().category());
    const std::string_view id = category_ids[category];
    Bests bests;
    if (!shell.attempt([&] { bests = board.read(); })) return;
    if (const auto best = bests.runs.find(id); best != bests.runs.end())
        rows.push_back({"WATCH YOUR BEST",
                        game_clock_text(best->second.back().milliseconds),
                        [&shell, file = board.run_file(id)] { watch_best(shell, file); },
                        {},
                        fmt::format("{} LEVELS FINISHED, IN {} ATTEMPTS", best->second.size(), bests.attempts)});
    const std::string splits =
        format_livesplit(bests, id, category_names[category], shell.run()->racing().first_level());
    rows.push_back(
        {"SAVE THE SPLITS FOR LIVESPLIT", "", [&shell, splits] { deliver(shell, "splits", ".lss", splits); }});
}

void watch_the_machine(Shell& shell) {
    const std::optional<Replay> run = machines_best_run(shell.pack());
    if (!run) throw BadInput("it has none for this pack. 'whipcrack route --game' searches for one");
    shell.play({.replay = *run, .purpose = RunPlan::Purpose::Watch});
}

Rows speedrun_rows(Shell& shell) {
    const auto category = static_cast<int>(shell.profile().preferences().category);
    const auto set_category = [&shell](int next) {
        shell.profile().change_preferences([&](Preferences& it) { it.category = static_cast<Category>(next); });
    };
    Rows rows{
        preference_row(shell, "TIMER AND SPLITS", &Preferences::timer),
        preference_row(shell, "THE GAME'S OWN CLOCK", &Preferences::game_clock,
                       "RUNNERS COMPARE BY IT. OFF, THE TIMER SHOWS REAL TIME"),
        number_row("CATEGORY", category, 0, static_cast<int>(category_ids.size()) - 1, set_category,
                   upper_case(category_names[static_cast<std::size_t>(category)])),
        preference_row(shell, "GHOST OF YOUR BEST", &Preferences::ghost,
                       "ON A SEED THAT YOU HAVE PLAYED, FROM THE NEXT RUN"),
        preference_row(shell, "GHOST OF THE MACHINE", &Preferences::machine_ghost,
                       "IT THINKS FOR A MOMENT AS EACH LEVEL BEGINS"),
        preference_row(shell, "DRIVE LIVESPLIT", &Preferences::livesplit,
                       shell.host().has_window() ? "THROUGH ITS TCP SERVER ON THIS COMPUTER, FROM THE NEXT RUN"
                                                 : "THROUGH ITS WEBSOCKET SERVER ON THIS COMPUTER, FROM THE NEXT RUN")};
    if (const Board* const board = shell.run()->racing().board()) add_best_rows(shell, *board, rows);
    rows.push_back({"WATCH THE MACHINE'S BEST RUN", "", [&shell] { watch_the_machine(shell); }});
    return rows;
}

}  // namespace

void open_speedrun_menu(Shell& shell) {
    open_menu(shell, "SPEEDRUNNING", [&shell] { return speedrun_rows(shell); });
}

}  // namespace whipcrack
