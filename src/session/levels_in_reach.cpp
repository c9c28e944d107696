#include "session/levels_in_reach.hpp"

#include <algorithm>

#include "base/bad_input.hpp"
#include "formats/level/level_names.hpp"
#include "game/world/level_list.hpp"
#include "game/world/screens.hpp"

namespace whipcrack {
namespace {

/// None for a file that is no level.
std::vector<std::string> paths_led_to(const std::string& bytes) try {
    std::vector<std::string> paths;
    CustomLevel level = parse_level(bytes, "").level;
    for (const std::string* const label : labels_in(level)) paths.push_back(level_path(*label));
    return paths;
} catch (const BadInput&) {
    return {};
}

}  // namespace

GameFiles with_other_levels(const GameFiles& own, const FileUse& use, bool has_shown_list, const GameFiles& others) {
    GameFiles files = own;
    // These only stood in for pages of the list that were never shown.
    std::erase_if(files, [&](const auto& file) {
        return file.second.empty() && !use.opened.contains(file.first) && !use.shown.contains(file.first);
    });

    // A list that has been seen can grow only past the pages that were shown, and by no further page.
    auto listed = std::ranges::count_if(files, is_listed, &GameFiles::value_type::first);
    const auto fits_the_list = [&](const std::string& path) {
        return use.shown.size() % LevelMenu::rows == 0 && listed < use.pages_listed * LevelMenu::rows &&
               std::ranges::all_of(use.shown, [&](const std::string& shown) { return is_listed_before(shown, path); });
    };
    for (const auto& [path, bytes] : others) {
        if (use.opened.contains(path) || (has_shown_list && is_listed(path) && !fits_the_list(path))) continue;
        if (files.emplace(path, bytes).second && is_listed(path)) ++listed;
    }
    for (const auto& file : files_needed(use, files))
        if (listed <= (use.pages_listed - 1) * LevelMenu::rows && files.insert(file).second) ++listed;
    return files;
}

GameFiles levels_ahead(const GameFiles& own, GameFiles others) {
    GameFiles ahead;
    std::vector<const std::string*> to_read;
    for (const auto& [path, bytes] : own) {
        others.erase(path);
        to_read.push_back(&bytes);
    }
    while (!to_read.empty()) {
        const std::string& bytes = *to_read.back();
        to_read.pop_back();
        for (const std::string& path : paths_led_to(bytes))
            if (auto level = others.extract(path)) to_read.push_back(&ahead.insert(std::move(level)).position->second);
    }
    return ahead;
}

}  // namespace whipcrack
