#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "cli/level_choice.hpp"
#include "cli/searching.hpp"
#include "session/splits.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

constexpr const char* route_footer =
    R"(It writes a replay in which the player leaves the level alive: the first way that it finds, which `improve` shortens.
With --game it looks for ever faster wins, on all cores, and OUT always holds the best so far.
The same command again goes on from there.
If it finds nothing, the exit status is 1 and OUT is left alone.

Examples:
  whipcrack route cave.lvl cave.txt               through a custom level
  whipcrack route --seed 7 --level 5 jungle.txt   through what `play --seed 7 --level 5` gives
  whipcrack route --from stuck.txt out.txt        on from where a run ends
  whipcrack route --game --seed 7 win.txt         the whole game, from the boot screen
  whipcrack play --replay jungle.txt              watch it)";

struct RouteArguments : LevelChoice {
    Argument seconds;
    Argument from;
    bool game = false;
    bool city = false;
};

void check_usage(const RouteArguments& arguments) {
    if (arguments.files.empty() || arguments.files.size() > 2)
        throw BadInput("name the replay to write, after at most one level\nRun 'whipcrack route --help' for examples.");
    if (arguments.from && (arguments.seed || arguments.level || arguments.detail || arguments.files.size() > 1))
        throw BadInput("--from goes on from a replay, so it takes no seed, level or detail");
    if (arguments.city && !arguments.game) throw BadInput("--city is a way to win the game, so it needs --game");
    if (arguments.game && (arguments.level || arguments.files.size() > 1))
        throw BadInput("--game plays from the boot screen, so it takes no level");
    if (arguments.game && arguments.detail) throw BadInput("--game always plays at high detail");
    if (arguments.files.size() == 1 && !arguments.seed && !arguments.level && !arguments.from && !arguments.game)
        throw BadInput("name a level and then the replay to write, or give --seed, --level, --from or --game");
}

ExitStatus find_no_route(std::string_view why) {
    fmt::print(stderr, "whipcrack: found no route{}\n", why);
    return ExitStatus::CheckFailed;
}

ExitStatus route_to_exit(const search::Quest& quest, const std::filesystem::path& out, Budget& budget) {
    if (!search::has_goal(quest)) return find_no_route(": the level has no exit");
    search::Progress last;
    const auto found =
        search::find_any(quest, {[&](const search::Progress& now) {
                             last = now;
                             return budget.lasts([&] {
                                 return fmt::format("{}% of the way, {} frames tried", now.percent, now.frames_played);
                             });
                         }});
    if (!found)
        return find_no_route(fmt::format(" in {} s: the best try got {}% of the way", budget.seconds(), last.percent));
    write_file(out, format_replay(found->replay));
    fmt::print(stderr, "whipcrack: found a route of {} frames, with {} frames tried\n", found->replay.frames,
               last.frames_played);
    return ExitStatus::Done;
}

ExitStatus route_to_win(search::Quest& quest, const std::filesystem::path& out, Budget& budget) {
    if (is_regular_file(out) && file_size(out) > 0) search::resume(quest, read_replay(out));
    BestRunFile best(out);
    const auto found = search_into(best, quest, budget);
    best.finish();
    if (!found && quest.to_beat) {
        fmt::print(stderr, "whipcrack: found nothing faster than the {} in {}\n",
                   game_clock_text(quest.to_beat->milliseconds), out.string());
        return ExitStatus::Done;
    }
    if (!found) return find_no_route(fmt::format(" to a win in {} s", budget.seconds()));
    fmt::print(stderr, "whipcrack: found a win of {} frames, {} on the game's clock\n", found->replay.frames,
               game_clock_text(found->milliseconds));
    return ExitStatus::Done;
}

ExitStatus run_route(const RouteArguments& arguments, const PackChoice& choice) {
    check_usage(arguments);
    const std::filesystem::path out = arguments.files.back();
    Budget budget(arguments.seconds, arguments.game ? 600 : 60);
    if (arguments.from) choice.check_output(out, FileKind::Replay, {*arguments.from});
    Replay given = arguments.from ? read_replay(*arguments.from) : arguments.opening(choice, FileKind::Replay);
    if (arguments.game && !arguments.from) given = search::new_game(given.setup.seed);
    const Pack pack =
        arguments.from ? choice.open_for(given, *arguments.from, Parts::RulesOnly) : choice.open(Parts::RulesOnly);
    search::Quest quest = quest_of(arguments.from.value_or(arguments.files.front()), [&] {
        if (arguments.city) return search::quest_for_city(pack, given);
        return arguments.game ? search::quest_for_win(pack, given) : search::quest_for_exit(pack, given);
    });
    return arguments.game ? route_to_win(quest, out, budget) : route_to_exit(quest, out, budget);
}

}  // namespace

void add_route_command(Commands& commands) {
    const auto arguments = std::make_shared<RouteArguments>();
    Subcommand command =
        commands.add("route", "Search for input that reaches a level's exit, or wins the game", route_footer);
    arguments->add_to(command, "OUT, the replay to write")
        .option("--from", arguments->from, "REPLAY", "Go on from the end of this run")
        .flag("--game", arguments->game, "Win the whole game, as fast as it can")
        .flag("--city", arguments->city, "With --game: go through the City of Gold")
        .option("--seconds", arguments->seconds, "N", "Stop after this long (default 60, or 600 with --game)")
        .runs([arguments](const PackChoice& choice) { return run_route(*arguments, choice); });
}

}  // namespace whipcrack
