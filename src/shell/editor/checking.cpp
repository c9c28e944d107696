#include "shell/editor/checking.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "platform/file.hpp"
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
        file ? platform::whole_path(*file).parent_path() : levels_folder_in(bench.shell.data_folder());
    std::vector<std::string> labels;
    for (const std::filesystem::path& level : newest_files(folder, ".lvl")) {
        const std::string label = upper_case(as_utf8(level.stem().string()));
        // A level's file drops the spaces around a label, and NONE ends the game.
        if (label == trimmed(label) && label != "NONE") labels.push_back(label);
    }
    std::ranges::sort(labels);
    return labels;
}

std::string first_missing_target(const Bench& bench) {
    const std::vector<std::string> saved = levels_in_reach(bench);
    for (const std::string& target : exit_targets(bench.level())) {
        const auto is_it = [&](const std::string& label) { return names_same_level(label, target); };
        if (std::ranges::none_of(saved, is_it)) return target;
    }
    return {};
}

}  // namespace whipcrack::editor
