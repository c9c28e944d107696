#include "storage/level_files.hpp"

#include <algorithm>

#include "formats/level/level_names.hpp"
#include "storage/files.hpp"

namespace whipcrack {

ParsedLevel read_level(const std::filesystem::path& path) {
    const std::filesystem::path found = find_in_any_case(path).value_or(path);
    return parse_level(read_file(found, level_size_limit), found.string());
}

std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder, std::error_code& error) {
    std::error_code ignored;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, error))
        if (has_level_ending(entry.path()) && entry.is_regular_file(ignored))
            files.push_back(folder / entry.path().filename());
    std::ranges::sort(files);
    return files;
}

std::filesystem::path namesake_of(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::vector<std::filesystem::path> files = level_files_in(file.parent_path(), ignored);
    if (std::ranges::count(files, file) > 0) return file;
    const auto found = std::ranges::find(files, name_of_level_file(file), name_of_level_file);
    return found == files.end() ? file : *found;
}

}  // namespace whipcrack
