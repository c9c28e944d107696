#include <fmt/format.h>

#include <chrono>

#include "base/bad_input.hpp"
#include "cli/level_choice.hpp"
#include "search/explore.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

constexpr const char* route_footer =
    R"(It writes a replay in which he leaves the level alive. If it finds none, the exit status is 1 and OUT is left alone.

Examples:
  whipcrack route cave.lvl cave.txt               through a custom level
  whipcrack route --seed 7 --level 5 jungle.txt   through what `play --seed 7 --level 5` gives
  whipcrack play --replay jungle.txt              watch it)";

struct RouteArguments : LevelChoice {
    Argument seconds;
};

RouteResult search_for(int seconds, const Pack& pack, const Replay& opening) {
    using Clock = std::chrono::steady_clock;
    return find_route(pack, opening, [seconds, began = Clock::now(), told = 0](const RouteProgress& progress) mutable {
        const auto gone = static_cast<int>((Clock::now() - began) / std::chrono::seconds(1));
        if (gone >= seconds) return false;
        if (std::exchange(told, gone) != gone)
            fmt::print(stderr, "whipcrack: {} of {} s: {}% of the way, {} frames tried\n", gone, seconds,
                       progress.percent, progress.frames_played);
        return true;
    });
}

ExitStatus run_route(const RouteArguments& arguments, const PackChoice& choice) {
    if (arguments.files.empty() || arguments.files.size() > 2)
        throw BadInput("name the replay to write, after at most one level\nRun 'whipcrack route --help' for examples.");
    const std::filesystem::path out = arguments.files.back();
    if (arguments.files.size() == 1 && !arguments.seed && !arguments.level)
        throw BadInput("name a level and then the replay to write, or give --seed or --level");
    const int seconds = whole_number(arguments.seconds.value_or("60"), "--seconds", 1, 86'400);
    const Replay opening = arguments.opening(choice, FileKind::Replay);

    const RouteResult result = search_for(seconds, choice.open(Parts::RulesOnly), opening);
    if (!result.route) {
        const std::string why =
            result.has_exit ? fmt::format(" in {} s: the best try got {}% of the way", seconds, result.progress.percent)
                            : ": the level has no exit";
        fmt::print(stderr, "whipcrack: found no route{}\n", why);
        return ExitStatus::CheckFailed;
    }
    write_file(out, format_replay(*result.route));
    fmt::print(stderr, "whipcrack: found a route of {} frames, with {} frames tried\n", result.route->frames,
               result.progress.frames_played);
    return ExitStatus::Done;
}

}  // namespace

void add_route_command(Commands& commands) {
    const auto arguments = std::make_shared<RouteArguments>();
    Subcommand command = commands.add("route", "Search for input that reaches a level's exit", route_footer);
    arguments->add_to(command, "OUT, the replay to write")
        .option("--seconds", arguments->seconds, "N", "Give up after this long (default 60)")
        .runs([arguments](const PackChoice& choice) { return run_route(*arguments, choice); });
}

}  // namespace whipcrack
