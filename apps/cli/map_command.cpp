#include "base/bad_input.hpp"
#include "cli/level_choice.hpp"
#include "content/png.hpp"
#include "formats/text/text.hpp"
#include "game/game.hpp"
#include "game/world/run_stopped.hpp"
#include "game/world/world.hpp"
#include "media/draw/level_map.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

constexpr const char* map_footer =
    R"(The picture has the level as it starts, with all that is in it, and no darkness.

Examples:
  whipcrack map --seed 7 --level 5 jungle.png    what `play --seed 7 --level 5` gives
  whipcrack map cave.lvl cave.png                a custom level)";

ExitStatus run_map(const LevelChoice& arguments, const PackChoice& choice) {
    if (arguments.files.empty() || arguments.files.size() > 2)
        throw BadInput("name the picture to write, after at most one level\nRun 'whipcrack map --help' for examples.");
    const std::filesystem::path out = arguments.files.back();
    if (lower_case(out.extension().string()) != ".png")
        throw BadInput(out.string(), "the picture's name must end in .png");
    const Replay opening = arguments.opening(choice, FileKind::Png);
    const Pack pack = choice.open(Parts::Silent);
    const auto world = std::make_unique_for_overwrite<World>();
    start(*world, {&pack, opening.files}, opening.setup);
    throw_if_stopped(*world, arguments.files.front());
    write_file(out, encode_png(draw_level_map(*world, pack)));
    return ExitStatus::Done;
}

}  // namespace

void add_map_command(Commands& commands) {
    const auto arguments = std::make_shared<LevelChoice>();
    Subcommand command = commands.add("map", "Draw a whole level", map_footer);
    arguments->add_to(command, "the PNG to write").runs([arguments](const PackChoice& choice) {
        return run_map(*arguments, choice);
    });
}

}  // namespace whipcrack
