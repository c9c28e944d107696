#include "formats/level_folder.hpp"

#include <map>
#include <set>

#include "content/bad_input.hpp"
#include "formats/level.hpp"
#include "formats/text.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// By the door label, in lower case, that leads to each.
using FilesByLabel = std::map<std::string, fs::path>;
using NamesByLabel = std::map<std::string, std::string>;

void leave_out(LevelChain& levels, const BadInput& cause) {
    levels.warnings.push_back(std::string(cause.what()) + "; it is left out of the menu");
}

FilesByLabel level_files(const fs::path& folder, LevelChain& levels) {
    std::error_code error;
    std::error_code ignored;
    std::set<fs::path> found;
    for (const auto& entry : fs::directory_iterator(folder, error))
        if (lower_case(entry.path().extension().string()) == ".lvl" && entry.is_regular_file(ignored))
            found.insert(entry.path());
    if (error && error != std::errc::no_such_file_or_directory)
        leave_out(levels, {folder.string(), "cannot read: " + error.message()});

    FilesByLabel files;
    for (const fs::path& file : found) {
        levels.sources.push_back(file);
        const auto [other, is_new] = files.emplace(lower_case(to_windows_1252(file.stem().string()).bytes), file);
        if (!is_new) leave_out(levels, {file.string(), "the game cannot tell it from " + other->second.string()});
    }
    return files;
}

NamesByLabel names_in_game(const FilesByLabel& files) {
    NamesByLabel names;
    std::set<std::string> taken;
    for (const auto& [label, file] : files) {
        std::string name;
        for (const char c : label)
            name += c > ' ' && c <= '~' && std::string_view("#\"/\\:").find(c) == std::string_view::npos ? c : '_';
        while (name != label && (files.contains(name) || !taken.insert(name).second)) name += '_';
        names[label] = name;
    }
    return names;
}

void follow_renaming(std::string& label, const NamesByLabel& names) {
    const auto found = names.find(lower_case(label));
    if (found != names.end() && found->first != found->second) label = upper_case(found->second);
}

}  // namespace

LevelChain read_level_folder(const fs::path& folder) {
    LevelChain levels;
    const FilesByLabel files = level_files(folder, levels);
    const NamesByLabel names = names_in_game(files);
    std::size_t size = 0;
    for (const auto& [label, file] : files) {
        try {
            auto [level, warnings] = read_level(file);
            levels.warnings.insert(levels.warnings.end(), warnings.begin(), warnings.end());
            follow_renaming(level.next_level, names);
            for (std::string& door : level.door_labels) follow_renaming(door, names);
            std::string bytes = format_level(level);
            if (bytes.size() > level_size_limit.bytes()) throw BadInput(file.string(), level_size_limit.complaint());
            if (size + bytes.size() > level_folder_limit.bytes())
                throw BadInput(file.string(), level_folder_limit.complaint());
            size += bytes.size();
            levels.files[level_path(names.at(label))] = std::move(bytes);
        } catch (const BadInput& cause) {
            leave_out(levels, cause);
        }
    }
    return levels;
}

}  // namespace whipcrack
