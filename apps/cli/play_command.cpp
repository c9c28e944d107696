#include <fmt/core.h>

#include <limits>
#include <random>

#include "cli/commands.hpp"
#include "content/bad_input.hpp"
#include "desktop/desktop.hpp"
#include "formats/level_chain.hpp"
#include "formats/level_folder.hpp"
#include "import/importer.hpp"
#include "shell/data_folder.hpp"
#include "shell/live_game.hpp"
#include "shell/progress_keeper.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

constexpr bool has_desktop = WHIPCRACK_DESKTOP;

/// Refuses to write over a file that matters more.
void protect(const std::filesystem::path& source, const PlayArguments& arguments,
             const std::string& why = "this run is read from it") {
    for (const Argument& output : {arguments.record, arguments.digest})
        if (output && same_file(*output, source)) throw BadInput(*output, why + ": write elsewhere");
}

std::int32_t seed_of(const PlayArguments& arguments) {
    using Limits = std::numeric_limits<std::int32_t>;
    if (arguments.seed) return whole_number(*arguments.seed, "--seed", Limits::min(), Limits::max());
    return static_cast<std::int32_t>(std::random_device{}() >> 1U);
}

Replay custom_opening(const std::string& file, const PlayArguments& arguments) {
    LevelChain chain = read_level_chain(file);
    for (const std::string& warning : chain.warnings) warn(warning);
    for (const auto& source : chain.sources) protect(source, arguments);
    return {.setup = {.seed = seed_of(arguments), .start = Setup::Start::Custom, .custom_level = chain.first},
            .files = std::move(chain.files)};
}

bool is_practice(const PlayArguments& arguments) { return arguments.level_file || arguments.seed || arguments.level; }

Replay opening_of(const PlayArguments& arguments) {
    if (arguments.replay) {
        protect(*arguments.replay, arguments);
        return read_replay(*arguments.replay);
    }
    if (arguments.level_file) return custom_opening(*arguments.level_file, arguments);
    const Setup boot{.seed = seed_of(arguments), .start = Setup::Start::Boot};
    if (!is_practice(arguments)) return {.setup = boot};
    const int level = whole_number(arguments.level.value_or("1"), "--level", 1, highest_start_level);
    return {.setup = setup_for_level(boot.seed, level)};
}

GameFiles menu_levels(const std::filesystem::path& data, const PlayArguments& arguments) {
    LevelChain levels = read_level_folder(levels_folder_in(data));
    for (const std::string& warning : levels.warnings) warn(warning);
    for (const auto& source : levels.sources) protect(source, arguments);
    return std::move(levels.files);
}

/// Gives `opening` what the data folder holds.
std::optional<ProgressKeeper> resume(const std::optional<std::filesystem::path>& data, const PlayArguments& arguments,
                                     Replay& opening) {
    if (!data) {
        warn(fmt::format("{}; this game will not be saved", no_data_folder));
        return std::nullopt;
    }
    if (!arguments.level_file) opening.files = menu_levels(*data, arguments);
    using Mode = ProgressKeeper::Mode;
    ProgressKeeper keeper(*data, is_practice(arguments) ? Mode::Practice : Mode::Earnest);
    apply_save(keeper.loaded(), opening.setup);
    return keeper;
}

std::string outcome_of(const Imported& imported, bool at_once) {
    std::string outcome = at_once ? "This is now your pack." : "This is your pack from the next start.";
    for (const std::string& warning : imported.warnings) {
        warn(warning);
        outcome += "\n\n" + warning;
    }
    return outcome;
}

}  // namespace

ExitStatus run_play(const PlayArguments& arguments, const PackChoice& choice, const Argument& data_name) {
    if (arguments.record && arguments.digest && same_file(*arguments.record, *arguments.digest))
        throw BadInput(*arguments.record, "--record and --digest need a file each");
    const auto data = find_data_folder(data_name);
    if (data) protect(save_file_in(*data), arguments, "this is your saved progress");
    Replay opening = opening_of(arguments);
    if (const auto problem = start_problem(opening.setup)) throw BadInput(*problem);

    Pack pack = arguments.replay ? choice.open_for(opening, *arguments.replay, Parts::All) : choice.open(Parts::All);
    if (!arguments.replay && !arguments.seed && opening.setup.start != Setup::Start::Boot)
        fmt::print(stderr, "whipcrack: add --seed {} to play this again\n", opening.setup.seed);

    std::optional<ProgressKeeper> keeper = arguments.replay ? std::nullopt : resume(data, arguments, opening);
    const bool full_screen = arguments.full_screen || (keeper && opening.setup.settings.full_screen);
    const LiveOptions options{arguments.replay.has_value(), arguments.record, arguments.digest,
                              keeper ? &*keeper : nullptr};
    std::optional<LiveGame> game(std::in_place, pack, opening, options);
    if constexpr (has_desktop) {
        PackPlace dropped;
        const auto importer = [&](const std::string& file, const Progress& progress) {
            const Imported imported = import_original(file, std::nullopt, choice.library, progress);
            dropped = imported.folder;
            return outcome_of(imported, game->is_at_welcome());
        };
        const auto restart = [&]() -> LiveGame& {
            game.reset();
            pack = load_from(dropped, Parts::All);
            return game.emplace(pack, opening, options);
        };
        play_in_window(*game, full_screen, {importer, restart});
    } else {
        throw BadInput("this build has no window: to play, build with SDL2 and WHIPCRACK_DESKTOP=ON");
    }
    if (keeper && keeper->is_failing()) throw BadInput("some of this game's progress could not be saved");
    return game->lost_output() ? ExitStatus::BadUsageOrInput : ExitStatus::Done;
}

}  // namespace whipcrack
