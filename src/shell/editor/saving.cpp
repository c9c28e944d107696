#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "platform/file.hpp"
#include "shell/editor/checking.hpp"
#include "shell/editor/filing.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/dialogs.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_files.hpp"

namespace whipcrack::editor {

namespace {

/// What the title's menu shows in full.
constexpr std::size_t longest_name = 27;

/// In lower case, which is where the game looks.
std::string file_name_for(const std::string& typed) {
    std::string name = lower_case(typed);
    if (name.ends_with(".lvl")) name.resize(name.size() - 4);
    if (name.empty()) throw BadInput("the level needs a name");
    if (name.find_first_of("/\\:*?\"<>|") != std::string::npos)
        throw BadInput("a level's name cannot hold a slash, a bar, or any of : * ? \" < >");
    if (name.starts_with('.')) throw BadInput("a level's name cannot start with a full stop");
    if (platform::is_reserved_name(name)) throw BadInput("Windows keeps that name for itself: choose another");
    if (name == "none") throw BadInput("NONE cannot be a name, as it stands for no next level");
    return name + ".lvl";
}

bool is_among_own_levels(const Bench& bench, const std::filesystem::path& file) {
    return bench.shell.has_data_folder() && same_file(file.parent_path(), levels_folder_in(bench.shell.data_folder()));
}

void write_level(Bench& bench, const std::filesystem::path& file, const Sequel& then) {
    bench.document.save_to(file);
    if (!foreign_folder(bench)) bench.shell.sitting().levels_changed = true;
    bench.shell.close_menus();
    bench.shell.host().offer(file);
    std::string missing = missing_doors(bench.level());
    if (const std::string target = first_missing_target(bench); missing.empty() && !target.empty())
        missing = fmt::format("AN EXIT TO {}, WHICH IS NOT A LEVEL IN THIS FOLDER", target);
    const std::string name = file.filename().string();
    if (!bench.shell.host().keeps(file)) bench.shell.say(fmt::format("DOWNLOADED {}. THIS PAGE CANNOT KEEP IT", name));
    else bench.shell.say(fmt::format("SAVED {}{}{}", name, missing.empty() ? "" : ", BUT IT HAS ", missing));
    if (then) then();
}

void write_or_ask(Bench& bench, const std::filesystem::path& wanted, const Sequel& then) {
    // The game cannot tell apart names that differ only in letter case.
    const std::filesystem::path file = namesake_of(wanted);
    if (!bench.document.would_overwrite(file)) return write_level(bench, file, then);
    const auto& own = bench.document.home().file;
    const char* const why = own && same_file(*own, file) ? "HAS BEEN CHANGED BY SOMETHING ELSE" : "EXISTS ALREADY";
    ask(bench.shell, "REPLACE THE FILE?", fmt::format("{} {}.", file.filename().string(), why),
        {{"NO, KEEP IT", "", [&bench] { bench.shell.top().close(); }},
         {"YES, REPLACE IT", "", [&bench, file, then] { write_level(bench, file, then); }}},
        "");
}

}  // namespace

void settle_changes(Bench& bench, const Sequel& go_on) {
    const auto close_and_go_on = [&bench, go_on] {
        bench.shell.close_menus();
        go_on();
    };
    if (!bench.document.is_changed()) return close_and_go_on();
    ask(bench.shell, "UNSAVED CHANGES", fmt::format("{} HAS CHANGES THAT ARE NOT SAVED.", bench.document.home().name()),
        {{"SAVE THEM", "", [&bench, go_on] { save_level(bench, go_on); }}, {"DROP THEM", "", close_and_go_on}});
}

void save_level(Bench& bench, const Sequel& then) {
    const auto file = bench.document.home().file;
    if (file && (is_among_own_levels(bench, *file) || bench.shell.host().keeps(*file)))
        write_or_ask(bench, *file, then);
    else save_level_in(bench, levels_folder_in(bench.shell.data_folder()), then);
}

void save_level_in(Bench& bench, const std::filesystem::path& folder, const Sequel& then) {
    const Home& home = bench.document.home();
    const char* const about = folder == foreign_folder(bench) ? "A NAME IN THE FOLDER THAT IT CAME FROM"
                                                              : "THE LEVEL'S NAME. F3 AT THE TITLE WILL LIST IT";
    ask_for_text(bench.shell, {"SAVE AS", about, home.file ? home.name() : "", longest_name},
                 [&bench, folder, then](const std::string& name) {
                     write_or_ask(bench, folder / file_name_for(name), then);
                     return false;  // Saving closes it. Until then, another name can be tried.
                 });
}

void save_level_as(Bench& bench) { save_level_in(bench, levels_folder_in(bench.shell.data_folder())); }

std::optional<std::filesystem::path> foreign_folder(const Bench& bench) {
    const auto& file = bench.document.home().file;
    if (!file || is_among_own_levels(bench, *file) || !bench.shell.host().keeps(*file)) return std::nullopt;
    return file->parent_path();
}

void leave_editor(Bench& bench) {
    settle_changes(bench, [&bench] {
        bench.document.drop_changes();
        bench.page.close();
    });
}

}  // namespace whipcrack::editor
