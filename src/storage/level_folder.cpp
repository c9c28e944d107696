#include "storage/level_folder.hpp"

#include <map>

#include "base/bad_input.hpp"
#include "formats/level/level_names.hpp"
#include "storage/level_files.hpp"

namespace whipcrack {

LevelChain read_level_folder(const std::filesystem::path& folder) {
    LevelChain levels;
    const auto leave_out = [&](const BadInput& cause) {
        levels.warnings.push_back(std::string(cause.what()) + "; it is left out of the menu");
    };
    std::error_code error;
    levels.sources = level_files_in(folder, error);
    if (error && error != std::errc::no_such_file_or_directory)
        leave_out({folder.string(), "cannot read: " + error.message()});

    std::map<std::string, std::filesystem::path> files_by_name;
    std::size_t size = 0;
    for (const std::filesystem::path& file : levels.sources) {
        try {
            const auto [named, is_new] = files_by_name.emplace(name_of_level_file(file), file);
            if (!is_new) throw BadInput(file.string(), "the game cannot tell it from " + named->second.string());
            auto [level, warnings] = read_level(file);
            levels.warnings.insert(levels.warnings.end(), warnings.begin(), warnings.end());
            std::string bytes = bytes_for_game(std::move(level));
            if (bytes.size() > level_size_limit.bytes()) throw BadInput(file.string(), level_size_limit.complaint());
            if (size + bytes.size() > level_folder_limit.bytes())
                throw BadInput(file.string(), level_folder_limit.complaint());
            size += bytes.size();
            levels.files[level_path(named->first)] = std::move(bytes);
        } catch (const BadInput& cause) {
            leave_out(cause);
        }
    }
    return levels;
}

}  // namespace whipcrack
