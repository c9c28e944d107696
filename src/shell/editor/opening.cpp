#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shell/editor/filing.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/dialogs.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack::editor {

namespace {

void take_level(Bench& bench, const LevelFile& next) {
    bench.document.replace(next);
    bench.start_over();
}

/// From its name, such as 2009-09-01-183000.
std::string date_of(const Leftover& leftover) {
    const std::string name = leftover.copy.stem().string();
    return name.size() < 15 ? name
                            : fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2));
}

void recover(Bench& bench, const Leftover& leftover) {
    settle_changes(bench, [&bench, leftover] {
        bench.document.recover(leftover);
        bench.start_over();
        bench.shell.say("YOUR CHANGES ARE BACK");
    });
}

/// One at a time, until the user takes one.
void offer(Bench& bench, std::vector<Leftover> leftovers) {
    if (leftovers.empty()) return;
    const Leftover leftover = std::move(leftovers.front());
    leftovers.erase(leftovers.begin());
    const auto next = [&bench, leftovers] {
        bench.shell.close_menus();
        offer(bench, leftovers);
    };
    const Row remove{"DELETE THEM", "", [leftover, next] {
                         std::filesystem::remove(leftover.copy);
                         next();
                     }};
    const Row later{"KEEP THEM FOR LATER", "", next, {}, "YOU WILL FIND THEM UNDER 'OPEN'"};
    if (!leftover.problem.empty()) {
        const std::string folder = (bench.shell.data_folder() / "").string();
        return ask(bench.shell, "UNREADABLE CHANGES",
                   leftover.problem.substr(leftover.problem.starts_with(folder) ? folder.size() : 0), {later, remove},
                   "");
    }
    ask(bench.shell, "RECOVER CHANGES?",
        fmt::format("THE EDITOR WAS LEFT WITH UNSAVED CHANGES TO {}, BEGUN ON {}.", leftover.home.name(),
                    date_of(leftover)),
        {{"RECOVER THEM", "", [&bench, leftover] { recover(bench, leftover); }}, later, remove}, "");
}

}  // namespace

void show_warnings(Bench& bench, std::span<const std::string> warnings) {
    const auto shown = warnings.first(std::min<std::size_t>(warnings.size(), 3));
    const std::size_t more = warnings.size() - shown.size();
    bench.shell.say(fmt::format("{}{}", fmt::join(shown, "\n"), more > 0 ? fmt::format("\nAND {} MORE", more) : ""));
}

void greet_level(Bench& bench, const std::vector<std::string>& warnings) {
    if (!warnings.empty()) show_warnings(bench, warnings);
    const auto& file = bench.document.home().file;
    std::vector<Leftover> leftovers = bench.document.leftovers();
    std::erase_if(leftovers, [&](const Leftover& other) {
        return file && other.problem.empty() && !(other.home.file && same_file(*other.home.file, *file));
    });
    offer(bench, std::move(leftovers));
}

void new_level(Bench& bench) {
    settle_changes(bench, [&bench] { take_level(bench, {}); });
}

void open_level(Bench& bench, const std::filesystem::path& file) {
    // A broken file is refused before any question. By the answer, it may have been saved over, or be gone.
    settle_changes(bench, [&bench, file, first = read_level_file(file)] {
        const LevelFile next = find_in_any_case(file) ? read_level_file(file) : first;
        take_level(bench, next);
        greet_level(bench, next.warnings);
    });
}

void open_level_list(Bench& bench) {
    Rows rows;
    for (const Leftover& leftover : bench.document.leftovers())
        rows.push_back({leftover.problem.empty() ? leftover.home.name() : "UNREADABLE",
                        "UNSAVED",
                        [&bench, leftover] { offer(bench, {leftover}); },
                        {},
                        "CHANGES BEGUN ON " + date_of(leftover)});
    const auto list = [&](const std::filesystem::path& folder, const char* note) {
        for (const std::filesystem::path& file : newest_files(folder, ".lvl"))
            rows.push_back({file.stem().string(), note, [&bench, file] { open_level(bench, file); }});
    };
    if (const auto folder = foreign_folder(bench)) list(*folder, "SAME FOLDER");
    if (bench.shell.has_data_folder()) list(levels_folder_in(bench.shell.data_folder()), "");
    rows.push_back({"OR DROP A .LVL FILE ON THE EDITOR"});
    open_menu(bench.shell, "OPEN", [rows] { return rows; });
}

}  // namespace whipcrack::editor
