#include "cli/level_choice.hpp"

#include <limits>

#include "base/bad_input.hpp"
#include "storage/level_chain.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

Subcommand& LevelChoice::add_to(Subcommand& command, const std::string& output) {
    return command.many("FILE", files, "", "A custom level, if any, and then " + output)
        .option("--seed", seed, "N", "The seed, as for `play` (default 1)")
        .option("--level", level, "N", "The level, 1 to 16 (default 1)");
}

Replay LevelChoice::opening(const PackChoice& choice, FileKind output) const {
    using Limits = std::numeric_limits<std::int32_t>;
    const std::int32_t number = whole_number(seed.value_or("1"), "--seed", Limits::min(), Limits::max());
    if (files.size() == 1) {
        choice.check_output(files.back(), output);
        return {.setup = setup_for_level(number, whole_number(level.value_or("1"), "--level", 1, highest_start_level))};
    }
    if (level) throw BadInput("give either --level or a custom level, not both");
    LevelChain chain = read_level_chain(files.front());
    for (const std::string& warning : chain.warnings) warn(warning);
    choice.check_output(files.back(), output, chain.sources);
    return {.setup = {.seed = number, .start = Setup::Start::Custom, .custom_level = chain.first},
            .files = std::move(chain.files)};
}

}  // namespace whipcrack
