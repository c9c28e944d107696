#include <fmt/core.h>

#include <limits>
#include <random>

#include "cli/commands.hpp"
#include "content/bad_input.hpp"
#include "desktop/desktop.hpp"
#include "formats/level_chain.hpp"
#include "shell/live_game.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

constexpr bool has_desktop = WHIPCRACK_DESKTOP;

/// Refuses to write over a file that the run was read from.
void protect(const std::filesystem::path& source, const PlayArguments& arguments) {
    for (const Argument& output : {arguments.record, arguments.digest})
        if (output && same_file(*output, source)) throw BadInput(*output, "this run is read from it: write elsewhere");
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

Replay opening_of(const PlayArguments& arguments) {
    if (arguments.replay) {
        protect(*arguments.replay, arguments);
        return read_replay(*arguments.replay);
    }
    if (arguments.level_file) return custom_opening(*arguments.level_file, arguments);
    const int level = whole_number(arguments.level.value_or("1"), "--level", 1, highest_start_level);
    return {.setup = setup_for_level(seed_of(arguments), level)};
}

}  // namespace

ExitStatus run_play(const PlayArguments& arguments, const Argument& pack_name) {
    if (arguments.record && arguments.digest && same_file(*arguments.record, *arguments.digest))
        throw BadInput(*arguments.record, "--record and --digest need a file each");
    Replay opening = opening_of(arguments);
    if (const auto problem = start_problem(opening.setup)) throw BadInput(*problem);

    const Pack pack = open_pack(pack_name, Parts::All);
    if (arguments.replay) check_pack(opening, *arguments.replay, pack);
    else if (!arguments.seed) fmt::print(stderr, "whipcrack: add --seed {} to play this again\n", opening.setup.seed);

    LiveGame game(pack, std::move(opening), {arguments.replay.has_value(), arguments.record, arguments.digest});
    if constexpr (has_desktop) play_in_window(game, arguments.full_screen);
    else throw BadInput("this build has no window: to play, build with SDL2 and WHIPCRACK_DESKTOP=ON");
    return game.lost_output() ? ExitStatus::BadUsageOrInput : ExitStatus::Done;
}

}  // namespace whipcrack
