#include <fmt/format.h>

#include <limits>
#include <random>

#include "cli/commands.hpp"
#include "cli/window.hpp"
#include "content/bad_input.hpp"
#include "formats/level_chain.hpp"
#include "formats/level_folder.hpp"
#include "shell/data_folder.hpp"
#include "shell/shell.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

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

    if (data && !arguments.replay && !arguments.level_file) opening.files = menu_levels(*data, arguments);
    using Purpose = RunPlan::Purpose;
    const Purpose purpose = arguments.replay         ? Purpose::Watch
                            : is_practice(arguments) ? Purpose::Practice
                                                     : Purpose::Earnest;
    return run_in_window(data, std::move(pack), arguments.full_screen, [&](Shell& shell) {
        shell.play({opening, purpose, RunPlan::Entry::Welcome, {}, {arguments.record, arguments.digest}});
    });
}

}  // namespace whipcrack
