#include <fmt/format.h>

#include "formats/text/text.hpp"
#include "session/review.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/menu.hpp"
#include "storage/data_folder.hpp"
#include "storage/recordings.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

std::string description_of(const Pack& pack, const std::filesystem::path& file) try {
    constexpr int longest_played = 30 * 60 * frames_per_second;
    const Replay replay = read_replay(file);
    const std::string seed = fmt::format("SEED {}", replay.setup.seed);
    if (replay.pack && replay.pack->hash != pack.hash) return seed + ", WITH ANOTHER PACK";
    if (replay.frames > longest_played) return fmt::format("{}, {} LONG", seed, clock_text(replay.frames));
    const Review found = review(pack, replay);
    if (!found.run.has_begun()) return seed + ", NO LEVEL";
    const std::string_view ending = found.run.is_won() ? "WON" : found.cause_of_death.empty() ? "ALIVE" : "DEAD";
    return fmt::format("{}, LEVEL {}, {}, {}", seed, found.run.level(), game_clock_text(found.run.milliseconds()),
                       ending);
} catch (const BadInput&) {
    return "IT CANNOT BE PLAYED: CHOOSE IT TO SEE WHY";
}

}  // namespace

void open_replays_menu(Shell& shell) {
    const auto rows = std::make_shared<Rows>();
    std::vector<std::filesystem::path> files;
    const auto add = [&](const std::filesystem::path& file, const char* sort) {
        files.push_back(file);
        rows->push_back({file.stem().string(), sort, [&shell, file] { watch_replay(shell, file); }});
    };
    for (const std::filesystem::path& file : newest_files(shell.data_folder() / "replays", ".txt")) add(file, "SAVED");
    for (const std::filesystem::path& file : newest_files(recordings_folder_in(shell.data_folder()), ".txt"))
        add(file, std::array{"RECENT", "KEPT", "RECORD", "WIN"}[static_cast<std::size_t>(worth_of(file))]);
    if (rows->empty()) rows->push_back({"EVERY RUN THAT YOU PLAY COMES HERE"});
    auto menu = std::make_unique<Menu>(shell, "REPLAYS", [rows] { return *rows; });

    // Each must be played to be described, so that goes on while the menu is open, from the chosen one down.
    shell.work_on([&shell, files, menu = menu.get(), open = std::weak_ptr(rows)] {
        const std::shared_ptr<Rows> shown = open.lock();
        if (!shown || shell.is_over()) return true;
        for (std::size_t step = 0; step < files.size(); ++step) {
            const std::size_t row = (static_cast<std::size_t>(menu->cursor()) + step) % files.size();
            if (!(*shown)[row].hint.empty()) continue;
            (*shown)[row].hint = description_of(shell.pack(), files[row]);
            return false;
        }
        return true;
    });
    shell.open(std::move(menu));
}

}  // namespace whipcrack
