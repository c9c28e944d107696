#include "cli/level_choice.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "storage/level_chain.hpp"
#include "storage/profile.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

Subcommand& DetailChoice::add_to(Subcommand& command) {
    return command.option("--detail", detail, "high|low", "The level of detail (default: as in your settings)");
}

Settings DetailChoice::settings(const PackChoice& choice) const {
    if (detail && detail != "high" && detail != "low")
        throw BadInput(fmt::format("--detail must be high or low, not {}", quoted_for_message(*detail)));
    if (detail) return {.high_detail = detail == "high"};
    return {.high_detail = !choice.data || Profile(choice.data).save().settings.high_detail};
}

Subcommand& LevelChoice::add_to(Subcommand& command, const std::string& output) {
    command.many("FILE", files, "", "A custom level, if any, and then " + output)
        .option("--seed", seed, "N", "The seed, as for `play` (default 1)")
        .option("--level", level, "N", "The level, 1 to 16 (default 1)");
    return DetailChoice::add_to(command);
}

Replay LevelChoice::opening(const PackChoice& choice, FileKind output) const {
    using Limits = std::numeric_limits<std::int32_t>;
    const std::int32_t number = whole_number(seed.value_or("1"), "--seed", Limits::min(), Limits::max());
    if (files.size() == 1) {
        choice.check_output(files.back(), output);
        Setup setup = setup_for_level(number, whole_number(level.value_or("1"), "--level", 1, highest_start_level));
        setup.settings = settings(choice);
        return {.setup = setup};
    }
    if (level) throw BadInput("give either --level or a custom level, not both");
    LevelChain chain = read_level_chain(files.front());
    for (const std::string& warning : chain.warnings) warn(warning);
    choice.check_output(files.back(), output, chain.sources);
    return {.setup = {.seed = number,
                      .settings = settings(choice),
                      .start = Setup::Start::Custom,
                      .custom_level = chain.first},
            .files = std::move(chain.files)};
}

}  // namespace whipcrack
