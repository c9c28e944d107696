#include <fmt/format.h>

#include "shell/editor/editor.hpp"
#include "shell/menus/import_menu.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {

namespace {

std::string describe(const RunPage& run) {
    const Setup& setup = run.game().setup();
    const std::string_view worth = run.game().counts() ? "THIS GAME COUNTS FOR SCORES" : "THIS GAME SETS NO SCORES";
    return setup.start == Setup::Start::Boot ? std::string(worth) : fmt::format("SEED {}\n{}", setup.seed, worth);
}

Rows main_rows(Shell& shell) {
    const RunPage& run = *shell.run();
    const auto opens = [&](void (*open)(Shell&)) { return [&shell, open] { open(shell); }; };
    const bool is_trial = run.purpose() == RunPlan::Purpose::Trial;
    Rows rows{{"RESUME", "", [&] { shell.close_menus(); }, {}, describe(run)},
              {"RESTART, SAME SEED",
               shell.controls().name_of(ToolKey::SameSeed),
               opens(restart_on_same_seed),
               {},
               "THE SAME CAVES AGAIN, AS PRACTICE"},
              {"RESTART, NEW SEED", shell.controls().name_of(ToolKey::NewSeed), opens(restart_on_new_seed)}};
    if (!is_trial)
        rows.push_back(
            {"NEW GAME", "", opens(open_new_game_menu), {}, "A SEED, THE DAILY SEED, PRACTICE AND CUSTOM LEVELS"});
    rows.push_back({"STUDY THIS RUN",
                    "",
                    opens(open_study_menu),
                    {},
                    "REWIND, SAVE SLOTS, OVERLAYS, THE TIMELINE, PICTURES AND CLIPS"});
    if (run.purpose() == RunPlan::Purpose::Watch)
        rows.push_back(
            {"RACE THIS REPLAY", "", opens(race_against_replay), {}, "YOU START AS IT DID, AND IT RUNS AS A GHOST"});
    if (!is_trial) {
        rows.push_back(
            {"SPEEDRUNNING", "", opens(open_speedrun_menu), {}, "THE TIMER, YOUR BEST TIMES, GHOSTS AND LIVESPLIT"});
        rows.push_back({"REPLAYS", "", opens(open_replays_menu)});
        rows.push_back({"LEVEL EDITOR", "", [&] {
                            shell.close_menus();
                            open_editor(shell);
                        }});
        rows.push_back({"IMPORT THE ORIGINAL",
                        "",
                        opens(open_import_menu),
                        {},
                        "FOR SPELUNKY CLASSIC'S OWN PICTURES, MUSIC AND CAVES"});
    }
    rows.push_back({"SETTINGS", "", opens(open_settings_menu)});
    rows.push_back({"CONTROLS", "", opens(open_controls_menu)});
    if (shell.has_page_below(run))
        rows.push_back({is_trial ? "END THE TEST RUN" : "CLOSE THIS REPLAY", "", [&] { shell.close_run(); }});
    if (shell.host().has_window()) rows.push_back({"QUIT", "", [&] { shell.quit(); }});
    return rows;
}

}  // namespace

void open_main_menu(Shell& shell) {
    shell.open(std::make_unique<Menu>(shell, "WHIPCRACK", [&shell] { return main_rows(shell); }, ""));
}

}  // namespace whipcrack
