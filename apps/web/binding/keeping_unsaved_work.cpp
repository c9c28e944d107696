// An export's unsaved work follows its levels to the names that they are kept under.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/fnv.hpp"
#include "formats/level/level_names.hpp"
#include "shell/editor/recovery.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_files.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// Where each of an export's levels is kept, by where it would be had its name been free.
using KeptLevels = std::map<std::string, std::string>;

KeptLevels::const_iterator find_kept(const KeptLevels& kept, const fs::path& folder, const std::string& label) {
    return std::ranges::find_if(kept, [&](const auto& level) {
        const fs::path wanted = level.first;
        return wanted.parent_path() == folder && names_same_level(label, wanted.stem().string());
    });
}

void number_labels(CustomLevel& level, const fs::path& folder, const KeptLevels& kept) {
    for (std::string* const label : labels_in(level)) {
        const auto found = find_kept(kept, folder, *label);
        if (found == kept.end()) continue;
        const std::string name = fs::path(found->second).stem().string();
        if (!names_same_level(*label, name)) *label += name.substr(name.rfind('-'));
    }
}

editor::Home home_here(const editor::Home& theirs, const fs::path& export_folder, const KeptLevels& kept) {
    if (!theirs.file) return theirs;
    const fs::path& file = *theirs.file;
    const auto found = kept.contains(file.string()) ? kept.find(file.string())
                                                    : find_kept(kept, file.parent_path(), file.stem().string());
    // If the export has not got the file, a level of that name here is another.
    if (found == kept.end()) return fs::exists(namesake_of(file)) ? editor::Home{} : theirs;
    const auto hash_of = [](const fs::path& level) { return fnv_hash(read_file(level, level_size_limit)); };
    const bool is_current =
        theirs.hash == hash_of(export_folder / fs::path(found->first).lexically_relative(stored_folder));
    return {found->second, is_current ? hash_of(found->second) : theirs.hash};
}

}  // namespace

/// Rewrites the recovery copies of the export that is unpacked in `folder`. `kept_levels` is a KeptLevels as JSON.
WEB_EXPORT const char* web_redirect_unsaved_work(const char* folder, const char* kept_levels) {
    return outcome([&] {
        const auto kept = nlohmann::json::parse(kept_levels).get<KeptLevels>();
        for (const fs::path& copy : newest_files(fs::path(folder) / "recovery", ".txt")) {
            editor::Leftover work;
            try {
                work = editor::read_recovery(web_shell(), copy);
            } catch (const BadInput&) {
                continue;  // The editor will name its fault.
            }
            CustomLevel level = work.level;
            number_labels(level, work.home.file ? work.home.file->parent_path() : levels_folder_in(stored_folder),
                          kept);
            const editor::Home home = home_here(work.home, folder, kept);
            if (level != work.level || home.file != work.home.file || home.hash != work.home.hash)
                write_file(copy, editor::format_recovery(web_shell(), home, level));
        }
    });
}

}  // namespace whipcrack
