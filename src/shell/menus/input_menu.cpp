// Changing the input of the run on top.
#include <fmt/format.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/dialogs.hpp"
#include "storage/data_folder.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

std::filesystem::path branches_folder(const Shell& shell) { return shell.data_folder() / "branches"; }

void save_branch(Shell& shell, const std::string& name) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == ' ' || letter == '-';
    };
    if (name.empty() || !std::ranges::all_of(name, is_plain) || platform::is_reserved_name(name))
        throw BadInput("name the branch with letters, digits, spaces and hyphens");
    const std::filesystem::path file = made_folder(branches_folder(shell)) / (lower_case(name) + ".txt");
    move_aside(file);
    write_file(file, format_replay(shell.run()->tape().whole()));
    shell.say("SAVED " + file.string());
}

void switch_to_branch(Shell& shell, const std::filesystem::path& file) {
    RunPage& run = *shell.run();
    const Replay branch = read_replay(file);
    const Replay& now = run.tape().replay();
    if (branch.setup != now.setup || branch.pack != now.pack || !std::ranges::includes(now.files, branch.files))
        return watch_replay(shell, file);
    run.open_timeline();
    run.splicer().replace(branch);
    shell.close_menus();
}

void open_branches_menu(Shell& shell) {
    Rows rows;
    for (const std::filesystem::path& file : newest_files(branches_folder(shell), ".txt"))
        rows.push_back({file.stem().string(), "", [&shell, file] { switch_to_branch(shell, file); }});
    if (rows.empty()) rows.push_back({"NONE IS SAVED YET"});
    open_menu(shell, "BRANCHES", [rows] { return rows; });
}

void improve(Shell& shell) {
    const int saved = shell.run()->splicer().improve_stretch(5 * frames_per_second);
    shell.say(saved > 0 ? fmt::format("{} FRAMES SAVED", saved) : "FOUND NOTHING FASTER");
}

Rows input_rows(Shell& shell) {
    const auto on_timeline = [&shell](const std::function<void(Splicer&)>& act) {
        return [&shell, act] {
            shell.run()->open_timeline();
            shell.close_menus();
            act(shell.run()->splicer());
        };
    };
    const auto name_branch = [&shell] {
        ask_for_text(shell, {"SAVE A BRANCH", "A NAME FOR THE RUN AS IT NOW IS", "", 24},
                     [&shell](const std::string& name) {
                         save_branch(shell, name);
                         return true;
                     });
    };
    return {{"INSERT A FRAME", "INSERT", on_timeline(&Splicer::insert_frame)},
            {"DELETE THIS FRAME", "DELETE", on_timeline(&Splicer::delete_frame)},
            {"UNDO", "CTRL+Z", on_timeline(&Splicer::undo)},
            {"IMPROVE THE LAST 5 SECONDS",
             "",
             on_timeline([&shell](Splicer&) { improve(shell); }),
             {},
             "SEARCHES FOR A QUICKER WAY TO THIS TILE. WHAT FOLLOWS MAY THEN GO WRONG"},
            {"SAVE A BRANCH", "", name_branch},
            {"SWITCH TO A BRANCH", "", [&shell] { open_branches_menu(shell); }}};
}

}  // namespace

void open_input_menu(Shell& shell) {
    open_menu(shell, "EDIT THE INPUT", [&shell] { return input_rows(shell); });
}

}  // namespace whipcrack
