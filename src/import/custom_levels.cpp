#include "import/custom_levels.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/level/level.hpp"
#include "formats/text/text.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& file, const std::string& bytes) {
    std::error_code ignored;
    return fs::file_size(file, ignored) == bytes.size() && read_file(file, level_size_limit) == bytes;
}

/// The game knows no letter case, and a link that leads nowhere still has its name.
std::optional<fs::path> taken(const fs::path& file) {
    std::error_code ignored;
    return fs::is_symlink(file, ignored) ? file : find_in_any_case(file);
}

fs::path subfolder_for(fs::path folder, const fs::path& level) {
    for (const fs::path& part : level.parent_path()) folder = find_in_any_case(folder / part).value_or(folder / part);
    return made_folder(folder);
}

}  // namespace

int copy_levels(const std::vector<PackFile>& levels, const fs::path& folder, std::vector<std::string>& warnings) {
    std::set<std::string> names;
    for (const PackFile& level : levels) names.insert(lower_case(level.path));
    int copied = 0;
    for (const PackFile& level : levels) {
        const fs::path own = level.path;
        const fs::path place = subfolder_for(folder, own);
        fs::path name = own;
        auto other = taken(place / name.filename());
        for (int number = 2; other && !holds(*other, level.bytes); ++number) {
            name.replace_filename(fmt::format("{}-{}.lvl", own.stem().string(), number));
            if (!names.contains(lower_case(name.generic_string()))) other = taken(place / name.filename());
        }
        if (other || !write_new_file(place / name.filename(), level.bytes)) continue;
        ++copied;
        if (name != own)
            warnings.push_back(fmt::format("you have another level called {}, so the imported one is {}", level.path,
                                           name.generic_string()));
    }
    return copied;
}

}  // namespace whipcrack
