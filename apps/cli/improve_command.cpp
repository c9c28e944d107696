#include <fmt/format.h>

#include "cli/searching.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

constexpr const char* improve_footer =
    R"(OUT ends as REPLAY does: with a win, out of the same level, or on the same tile. It never has fewer hearts than REPLAY
had at its lowest. It always holds the best so far, so Ctrl+C loses nothing, and improving OUT goes on from there.

Examples:
  whipcrack route --seed 7 --level 5 first.txt
  whipcrack improve first.txt fast.txt --seconds 20)";

struct ImproveArguments {
    std::string file;
    std::string out;
    Argument seconds;
};

ExitStatus run_improve(const ImproveArguments& arguments, const PackChoice& choice) {
    Budget budget(arguments.seconds, 60);
    const Replay given = read_replay(arguments.file);
    choice.check_output(arguments.out, FileKind::Replay, {arguments.file});
    const Pack pack = choice.open_for(given, arguments.file, Parts::RulesOnly);
    const search::Quest quest = quest_of(arguments.file, [&] { return search::quest_for_haste(pack, given); });
    BestRunFile out(arguments.out);
    if (const auto found = search_into(out, quest, budget)) {
        fmt::print(stderr, "whipcrack: {} frames, down from {}\n", found->replay.frames, given.frames);
    } else {
        Replay same = given;
        same.pack = PackStamp{pack.name, pack.hash};
        same.input.cut(same.frames = quest.to_beat->frames);
        out.keep(same);
        fmt::print(stderr, "whipcrack: found nothing faster than its {} frames\n", same.frames);
    }
    out.finish();
    return ExitStatus::Done;
}

}  // namespace

void add_improve_command(Commands& commands) {
    const auto arguments = std::make_shared<ImproveArguments>();
    commands.add("improve", "Search for input that reaches a replay's end in fewer frames", improve_footer)
        .required("REPLAY", arguments->file, "The run to better")
        .required("OUT", arguments->out, "The replay to write")
        .option("--seconds", arguments->seconds, "N", "Stop after this long at the latest (default 60)")
        .runs([arguments](const PackChoice& choice) { return run_improve(*arguments, choice); });
}

}  // namespace whipcrack
