#include <limits>

#include "cli/subcommand.hpp"
#include "content/bad_input.hpp"
#include "content/png.hpp"
#include "formats/files.hpp"
#include "formats/level_chain.hpp"
#include "game/game.hpp"
#include "game/world.hpp"
#include "media/level_map.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

constexpr const char* footer =
    R"(The picture has the level as it starts, with all that is in it, and no darkness.

Examples:
  whipcrack map --seed 7 --level 5 jungle.png    what `play --seed 7 --level 5` gives
  whipcrack map cave.lvl cave.png                a custom level)";

struct MapArguments {
    std::vector<std::string> files;
    Argument seed;
    Argument level;
};

Replay opening_of(const MapArguments& arguments) {
    using Limits = std::numeric_limits<std::int32_t>;
    const std::int32_t seed = whole_number(arguments.seed.value_or("1"), "--seed", Limits::min(), Limits::max());
    if (arguments.files.size() == 1) {
        const int level = whole_number(arguments.level.value_or("1"), "--level", 1, highest_start_level);
        return {.setup = setup_for_level(seed, level)};
    }
    if (arguments.level) throw BadInput("give either --level or a custom level, not both");
    LevelChain chain = read_level_chain(arguments.files.front());
    for (const std::string& warning : chain.warnings) warn(warning);
    return {.setup = {.seed = seed, .start = Setup::Start::Custom, .custom_level = chain.first},
            .files = std::move(chain.files)};
}

ExitStatus run_map(const MapArguments& arguments, const PackChoice& choice) {
    if (arguments.files.empty() || arguments.files.size() > 2)
        throw BadInput("name the picture to write, after at most one level\nRun 'whipcrack map --help' for examples.");
    const std::filesystem::path out = arguments.files.back();
    // So that a forgotten picture's name does not cost the level.
    if (out.extension() != ".png" && out.extension() != ".PNG")
        throw BadInput(out.string(), "the picture's name must end in .png");
    const Replay opening = opening_of(arguments);
    const Pack pack = choice.open(Parts::Silent);
    const auto world = std::make_unique<World>();
    start(*world, {&pack, opening.files}, opening.setup);
    write_file(out, encode_png(draw_level_map(*world, pack)));
    return ExitStatus::Done;
}

}  // namespace

void add_map_command(Commands& commands) {
    const auto arguments = std::make_shared<MapArguments>();
    commands.add("map", "Draw a whole level", footer)
        .many("FILE", arguments->files, "", "A custom level, if any, and then the PNG to write")
        .option("--seed", arguments->seed, "N", "The seed, as for `play` (default 1)")
        .option("--level", arguments->level, "N", "The level, 1 to 16 (default 1)")
        .runs([arguments](const PackChoice& choice) { return run_map(*arguments, choice); });
}

}  // namespace whipcrack
