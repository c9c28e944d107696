#include <fmt/format.h>

#include <limits>
#include <random>

#include "base/bad_input.hpp"
#include "cli/commands.hpp"
#include "cli/window.hpp"
#include "formats/text/text.hpp"
#include "shell/menus/import_menu.hpp"
#include "shell/run/shell.hpp"
#include "storage/data_folder.hpp"
#include "storage/level_chain.hpp"
#include "storage/level_folder.hpp"
#include "storage/replay_file.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

using Paths = std::vector<std::filesystem::path>;

void check_outputs(const PlayArguments& arguments, const PackChoice& choice, const Paths& inputs) {
    if (arguments.record) choice.check_output(*arguments.record, FileKind::Replay, inputs);
    if (arguments.digest) choice.check_output(*arguments.digest, FileKind::Digest, inputs);
    if (arguments.record && arguments.digest && may_be_same_file(*arguments.record, *arguments.digest))
        throw BadInput(*arguments.record, "--record and --digest need a file each");
}

std::int32_t seed_of(const PlayArguments& arguments) {
    using Limits = std::numeric_limits<std::int32_t>;
    if (arguments.seed) return whole_number(*arguments.seed, "--seed", Limits::min(), Limits::max());
    return static_cast<std::int32_t>(std::random_device{}() >> 1U);
}

Replay custom_opening(const std::string& file, const PlayArguments& arguments, Paths& inputs) {
    LevelChain chain = read_level_chain(file);
    for (const std::string& warning : chain.warnings) warn(warning);
    inputs = chain.sources;
    return {.setup = {.seed = seed_of(arguments), .start = Setup::Start::Custom, .custom_level = chain.first},
            .files = std::move(chain.files)};
}

bool is_practice(const PlayArguments& arguments) {
    return arguments.level_file || arguments.seed || arguments.level || arguments.race;
}

/// `inputs` gets the files that it reads.
Replay opening_of(const PlayArguments& arguments, Paths& inputs) {
    if (arguments.replay) {
        inputs = {*arguments.replay};
        return read_replay(*arguments.replay);
    }
    if (arguments.level_file) return custom_opening(*arguments.level_file, arguments, inputs);
    const Setup boot{.seed = seed_of(arguments), .start = Setup::Start::Boot};
    if (!is_practice(arguments)) return {.setup = boot};
    const int level = whole_number(arguments.level.value_or("1"), "--level", 1, highest_start_level);
    return {.setup = setup_for_level(boot.seed, level)};
}

GameFiles menu_levels(const std::filesystem::path& data) {
    LevelChain levels = read_level_folder(levels_folder_in(data));
    for (const std::string& warning : levels.warnings) print_warning(warning);
    return std::move(levels.files);
}

}  // namespace

ExitStatus run_play(const PlayArguments& arguments, const PackChoice& choice) {
    const auto& data = choice.data;
    Paths inputs;
    Replay opening = opening_of(arguments, inputs);
    opening.setup.race |= arguments.race;
    check_outputs(arguments, choice, inputs);
    if (const auto problem = start_problem(opening.setup)) throw BadInput(*problem);

    Pack pack = arguments.replay ? choice.open_for(opening, *arguments.replay, Parts::All) : choice.open_to_play();
    if (!arguments.replay && !arguments.seed && opening.setup.start != Setup::Start::Boot)
        fmt::print(stderr, "whipcrack: add --seed {} to play this again\n", opening.setup.seed);

    if (data && !arguments.replay && !arguments.level_file) opening.files = menu_levels(*data);
    using Purpose = RunPlan::Purpose;
    const Purpose purpose = arguments.replay         ? Purpose::Watch
                            : is_practice(arguments) ? Purpose::Practice
                                                     : Purpose::Earnest;
    return run_in_window(data, std::move(pack), arguments.full_screen, [&](Shell& shell) {
        RunPlan plan{opening, purpose, RunPlan::Entry::Welcome, {}, {arguments.record, arguments.digest}};
        if (arguments.replay) plan.source = *arguments.replay;
        shell.play(std::move(plan));
        if (purpose == Purpose::Earnest && !arguments.record && !arguments.digest && !choice.name) offer_import(shell);
        if (arguments.just_imported) report_import(shell, *arguments.just_imported, "This is now your pack.");
    });
}

ExitStatus run_open(const Argument& file, const PackChoice& choice) {
    if (!file) return run_play({}, choice);
    const std::string ending = lower_case(std::filesystem::path(*file).extension().string());
    if (ending == ".lvl") return run_play({.level_file = file}, choice);
    if (std::error_code ignored; ending != ".exe" && ending != ".zip" && !std::filesystem::is_directory(*file, ignored))
        return run_play({.replay = file}, choice);
    run_import(*file, std::nullopt, choice);
    return run_play({.just_imported = file}, choice);
}

}  // namespace whipcrack
