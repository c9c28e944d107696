#include "shell/menus/import_menu.hpp"

#include <algorithm>

#include "formats/text/text.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/file_chooser.hpp"
#include "shell/ui/menu.hpp"
#include "storage/files.hpp"
#include "storage/original_files.hpp"
#include "storage/save_store.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr const char* originals_name = "spelunky";

bool has_originals_name(const fs::path& path) {
    return lower_case(path.filename().string()).find(originals_name) != std::string::npos;
}

bool is_zip(const fs::path& path) { return lower_case(path.extension().string()) == ".zip"; }

/// Sorted. Nothing for what is not a folder that can be read.
std::vector<fs::path> all_in(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error))
        paths.push_back(it->path());
    std::ranges::sort(paths);
    return paths;
}

/// It looks so many folders deep. Unpacking a zip on Windows leaves a folder inside another.
std::optional<fs::path> executable_in(const fs::path& folder, int depth) {
    const std::vector<fs::path> paths = all_in(folder);
    for (const fs::path& path : paths)
        if (lower_case(path.filename().string()) == original_executable_name) return path;
    for (const fs::path& path : paths)
        if (depth > 0 && (depth > 1 || has_originals_name(path)))
            if (auto found = executable_in(path, depth - 1)) return found;
    return std::nullopt;
}

/// An executable alone has no sounds, and a zip of another name may hold only levels.
int doubt_about(const fs::path& found) {
    if (!is_zip(found)) return find_in_any_case(found.parent_path() / "sound") ? 0 : 2;
    return lower_case(found.filename().string()).starts_with("spelunky_1_1") ? 1 : 3;
}

void stop_offering(Shell& shell) {
    if (shell.profile().preferences().offer_import)
        shell.attempt([&] { shell.profile().change_preferences([](Preferences& it) { it.offer_import = false; }); });
}

void open_with_text(Shell& shell, std::string title, std::string text, Rows rows, std::string last_label) {
    auto menu =
        std::make_unique<Menu>(shell, std::move(title), [all = std::move(rows)] { return all; }, std::move(last_label));
    menu->set_text(std::move(text));
    shell.open(std::move(menu));
}

/// The screen has no room for folders' names.
std::string without_folders(std::string text, const fs::path& folder) {
    const std::string start = (folder / "").string();
    if (!start.empty() && text.starts_with(start)) text.erase(0, start.size());
    return text;
}

/// Statistics keep the larger of each count, so that none is lost and bringing them twice adds nothing.
void add_to_save(const OriginalFiles& files, Save& save) {
    save.keys = files.keys.value_or(save.keys);
    save.gamepad = files.gamepad.value_or(save.gamepad);
    for (std::size_t i = 0; files.totals && i < save.totals.size(); ++i)
        save.totals[i] = std::max(save.totals[i], (*files.totals)[i]);
}

/// What the folder has that the save lacks. A broken file is named in `notes`, and does not hide the others.
OriginalFiles belongings_in(const fs::path& folder, const Save& save, std::string& notes) {
    OriginalFiles all;
    for (const char* const name : {"keys.cfg", "gamepad.cfg", "stats.txt"}) {
        const auto file = find_in_any_case(folder / name);
        if (!file) continue;
        try {
            const OriginalFiles one = read_original_files(*file);
            Save changed = save;
            add_to_save(one, changed);
            if (changed == save) continue;
            if (one.keys) all.keys = one.keys;
            if (one.gamepad) all.gamepad = one.gamepad;
            if (one.totals) all.totals = one.totals;
        } catch (const BadInput& error) {
            print_warning(error.what());
            notes += '\n' + without_folders(error.what(), folder);
        }
    }
    return all;
}

class ImportOffer : public Menu {
public:
    ImportOffer(Shell& shell, bool is_first_start)
        : Menu(
              shell, "THE ORIGINAL", [this] { return choices(); }, ""),
          shell_(&shell),
          is_first_start_(is_first_start) {
        if (const auto folder = shell.host().program_folder()) found_ = find_original_near(*folder);
        set_text(
            "WHIPCRACK HAS PICTURES, MUSIC AND CAVES OF ITS OWN. TO PLAY WITH THE ORIGINAL'S, IMPORT YOUR COPY OF "
            "SPELUNKY CLASSIC 1.1, WHICH IS FREE AT SPELUNKYWORLD.COM.");
    }

    void handle(const Event& event) override {
        if (move_of(event) == Move::Back) decline();
        else Menu::handle(event);
    }

private:
    void decline() {
        close();
        if (is_first_start_) stop_offering(*shell_);
    }

    void choose() {
        if (shell_->host().pick_original()) return shell_->close_menus();
        choose_file(*shell_,
                    {"FIND SPELUNKY", {".exe", ".zip"}, originals_name, [shell = shell_](const fs::path& file) {
                         import_from(*shell, file);
                     }});
    }

    Rows choices() {
        Rows rows;
        if (found_) {
            const std::string name = found_->filename().string();
            rows.push_back({"IMPORT " + name,
                            "",
                            [this] { import_from(*shell_, *found_); },
                            {},
                            "IT LIES BESIDE WHIPCRACK. IT IS ONLY READ, AND STAYS AS IT IS"});
        }
        rows.push_back({found_ ? "CHOOSE ANOTHER FILE" : "CHOOSE ITS FILE",
                        "",
                        [this] { choose(); },
                        {},
                        "SPELUNKY.EXE, OR THE ZIP IT CAME IN"});
        const bool has_key = shell_->controls().device() != Device::Touch;
        rows.push_back({is_first_start_ ? "PLAY WITHOUT IT" : "BACK",
                        has_key ? shell_->controls().name_of(Move::Back) : "",
                        [this] { decline(); },
                        {},
                        is_first_start_ ? "YOU CAN IMPORT IT LATER, FROM THE MENU" : ""});
        return rows;
    }

    Shell* shell_;
    bool is_first_start_;
    std::optional<fs::path> found_;
};

}  // namespace

void offer_import(Shell& shell) {
    if (shell.has_data_folder() && shell.profile().preferences().offer_import &&
        shell.library().installed().size() == 1)
        shell.open(std::make_unique<ImportOffer>(shell, true));
}

void open_import_menu(Shell& shell) { shell.open(std::make_unique<ImportOffer>(shell, false)); }

void withdraw_offer(Shell& shell) {
    // Over the editor, a menu may be a question that still needs its answer.
    if (shell.run() != nullptr) shell.close_menus();
    stop_offering(shell);
}

void report_import(Shell& shell, const fs::path& source, std::string outcome) {
    std::error_code ignored;
    const fs::path file =
        fs::is_directory(source, ignored) ? find_original_executable(source).value_or(source) : source;
    const OriginalFiles found =
        is_zip(file) ? OriginalFiles{} : belongings_in(file.parent_path(), shell.profile().save(), outcome);
    Rows rows;
    const auto offer = [&](const char* label, const OriginalFiles& files, const char* hint) {
        const auto bring = [&shell, files] {
            shell.close_menus();
            const auto change = [&](Save& save) { add_to_save(files, save); };
            if (shell.has_data_folder())
                shell.attempt([&] { SaveStore(shell.data_folder()).update_with_backup(change); });
            shell.change_options(change);
        };
        rows.push_back({label, "", bring, {}, hint});
    };
    const bool has_keys = found.keys || found.gamepad;
    if (has_keys && found.totals)
        offer("BRING MY KEYS AND STATISTICS TOO", found, "THE KEYS REPLACE THOSE THAT YOU HAVE HERE");
    if (has_keys)
        offer("BRING MY KEYS", {.keys = found.keys, .gamepad = found.gamepad},
              "THE ORIGINAL'S KEYS AND PAD BUTTONS REPLACE THOSE THAT YOU HAVE HERE");
    if (found.totals)
        offer("BRING MY STATISTICS", {.totals = found.totals}, "WHERE WHIPCRACK HAS COUNTED MORE, THAT COUNT STAYS");
    if (!rows.empty()) outcome += "\n\nTHE ORIGINAL'S FOLDER HAS MORE OF YOURS THAT WHIPCRACK CAN USE.";
    const char* const last_label = rows.empty() ? "OK" : "NO, THANKS";
    open_with_text(shell, "IMPORTED", std::move(outcome), std::move(rows), last_label);
}

void import_from(Shell& shell, const fs::path& source) {
    std::string outcome;
    try {
        outcome = shell.host().import_original(source);
    } catch (const BadInput& error) {
        print_warning(error.what());
        return open_with_text(shell, "NOT IMPORTED", without_folders(error.what(), source.parent_path()), {}, "BACK");
    }
    withdraw_offer(shell);
    report_import(shell, source, std::move(outcome));
}

std::optional<fs::path> find_original_near(const fs::path& program_folder) {
    // On a Mac the program is deep inside what the player sees as one file.
    const fs::path bundle = program_folder.parent_path().parent_path();
    const fs::path home = bundle.extension() == ".app" ? bundle.parent_path() : program_folder;
    std::vector<fs::path> found;
    for (const auto& [folder, depth] : {std::pair{home, 2}, {home.parent_path(), 0}}) {
        if (auto executable = executable_in(folder, depth)) found.push_back(*executable);
        for (const fs::path& path : all_in(folder)) {
            if (!has_originals_name(path)) continue;
            if (auto executable = executable_in(path, 1)) found.push_back(*executable);
            else if (is_zip(path)) found.push_back(path);
        }
    }
    if (found.empty()) return std::nullopt;
    return *std::ranges::min_element(found, {}, doubt_about);
}

}  // namespace whipcrack
