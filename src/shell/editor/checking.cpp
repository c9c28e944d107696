#include "shell/editor/checking.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "search/search.hpp"
#include "shell/run/shell.hpp"
#include "storage/data_folder.hpp"

namespace whipcrack::editor {

void show_way_out(Bench& bench) {
    constexpr std::int64_t most_frames_tried = 1'000'000;
    Shell& shell = bench.shell;
    LevelChain chain = chain_of(bench);
    const search::Quest quest = search::quest_for_exit(
        shell.pack(), {.setup = {.seed = 1, .start = Setup::Start::Custom, .custom_level = chain.first},
                       .files = std::move(chain.files)});
    if (!search::has_goal(quest)) throw BadInput("the level has no exit");
    int percent = 0;
    const auto found = search::find_any(quest, {[&](const search::Progress& now) {
                                            percent = now.percent;
                                            return now.frames_played < most_frames_tried;
                                        }});
    if (!found)
        return shell.say(fmt::format(
            "FOUND NO WAY OUT. THE BEST TRY GOT {}% OF THE WAY. 'WHIPCRACK ROUTE' CAN SEARCH FOR LONGER", percent));
    shell.play({.replay = found->replay, .purpose = RunPlan::Purpose::Watch, .greeting = "YES. HERE IS ONE WAY"});
}

std::vector<std::string> levels_in_reach(const Bench& bench) {
    const auto& file = bench.document.home().file;
    if (!file && !bench.shell.has_data_folder()) return {};
    const std::filesystem::path folder =
        file ? std::filesystem::absolute(*file).parent_path() : levels_folder_in(bench.shell.data_folder());
    std::vector<std::string> names;
    for (const std::filesystem::path& level : newest_files(folder, ".lvl"))
        names.push_back(upper_case(name_of_level_file(level)));
    std::ranges::sort(names);
    return names;
}

std::string first_missing_target(const Bench& bench) {
    const CustomLevel& level = bench.level();
    const std::vector<std::string> saved = levels_in_reach(bench);
    for (int y = 0; y <= whole_level.bottom; ++y) {
        for (int x = 0; x <= whole_level.right; ++x) {
            const Square square = square_at(level, {x, y});
            const std::string& target = square.text.empty() ? level.next_level : square.text;
            const auto is_it = [&](const std::string& name) { return level_path(name) == level_path(target); };
            if (square.tile == 'X' && upper_case(target) != "NONE" && std::ranges::none_of(saved, is_it)) return target;
        }
    }
    return {};
}

}  // namespace whipcrack::editor
