#include "game/world/file_use.hpp"

#include <algorithm>

#include "game/world/level_list.hpp"
#include "game/world/screens.hpp"

namespace whipcrack {

GameFiles files_needed(const FileUse& use, const GameFiles& in_reach) {
    GameFiles needed;
    for (const auto& [path, bytes] : in_reach)
        if (use.opened.contains(path) || use.shown.contains(path)) needed.emplace(path, bytes);
    if (use.shown.empty()) return needed;

    // Pages are turned one at a time, so what was never shown is listed after all that was.
    const std::string_view last_shown = *std::ranges::max_element(use.shown, is_listed_before);
    const std::string stem(last_shown.substr(0, last_shown.size() - level_ending.size()));
    auto listed = std::ranges::count_if(needed, is_listed, &GameFiles::value_type::first);
    for (int number = 1; listed <= (use.pages_listed - 1) * LevelMenu::rows; ++number) {
        const std::string path = stem + "~" + std::to_string(number) + std::string(level_ending);
        if (!use.opened.contains(path) && needed.emplace(path, "").second) ++listed;
    }
    return needed;
}

}  // namespace whipcrack
