// Looks for quirks by playing and measuring many generated levels. See docs/quirks.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "content/load.hpp"
#include "hunt.hpp"

int main(int argc, char** argv) try {
    using namespace whipcrack;
    constexpr int most_seeds = 1'000'000'000;
    CLI::App app("Looks for frames that should not be possible, or for exits that need a bomb or a rope.");
    std::string quarry;
    std::string out;
    std::string folder;
    Hunt hunt;
    int searches = 10;
    app.option_defaults()->always_capture_default();
    app.add_option("WHAT", quarry, "What to look at")->required()->check(CLI::IsMember({"frames", "exits"}));
    app.add_option("OUT", out, "The folder to write replays in")->required();
    app.add_option("--pack", folder, "A pack's folder, in place of the built-in pack");
    app.add_option("--first", hunt.first_seed, "The first seed")->check(CLI::Range(0, most_seeds));
    app.add_option("--seeds", hunt.seeds, "How many seeds")->check(CLI::Range(1, most_seeds));
    app.add_option("--level", hunt.level, "Only this level, and not each in turn")->check(CLI::Range(1, 16));
    app.add_option("--searches", searches, "With exits: how many of each verdict to search in each area")
        ->check(CLI::Range(0, most_seeds));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    const Pack pack = folder.empty() ? builtin_pack(Parts::RulesOnly) : load_pack(folder, Parts::RulesOnly);
    hunt.out = out;
    create_directories(hunt.out);
    if (quarry == "frames") hunt_frames(pack, hunt);
    else hunt_exits(pack, hunt, searches);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "quirk_hunt: {}\n", error.what());
    return 2;
}
