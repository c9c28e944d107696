#include <fmt/format.h>

#include <span>

#include "cli/subcommand.hpp"
#include "lab/diff.hpp"
#include "session/session.hpp"
#include "shell/run/rehearsal.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

constexpr const char* diff_footer =
    R"(It also says how their setups differ, and on which frame their input first does. The exit status is 0 if the two runs
are the same throughout, and 1 if they part or one ends first.

Examples:
  whipcrack diff run.txt branch.txt         where the branch leaves the run
  whipcrack diff --all run.txt branch.txt   with every field that differs there)";

struct DiffArguments {
    std::string a;
    std::string b;
    bool all = false;
};

void print_differences(std::span<const Difference> differences, bool all) {
    constexpr std::size_t most = 8;
    const std::size_t shown = all ? differences.size() : std::min(most, differences.size());
    for (const auto& [field, a, b] : differences.first(shown)) print(fmt::format("  {}: {} | {}\n", field, a, b));
    if (shown < differences.size())
        print(fmt::format("  and {} more, which --all lists\n", differences.size() - shown));
}

ExitStatus run_diff(const DiffArguments& arguments, const PackChoice& choice) {
    const Replay a = read_replay(arguments.a);
    const Replay b = read_replay(arguments.b);
    const Pack pack_of_a = choice.open_for(a, arguments.a, Parts::RulesOnly);
    const Pack pack_of_b = choice.open_for(b, arguments.b, Parts::RulesOnly);
    ReplayDiff diff;
    try {
        diff = diff_replays(a, pack_of_a, b, pack_of_b);
    } catch (const RunStopped& stop) {
        rehearse(pack_of_a, a, arguments.a, stop.frame);
        throw RunStopped(arguments.b, stop);
    }

    if (diff.play) {
        print(fmt::format("play: parts on frame {}{}\n", diff.play->frame, diff.play->frame < 0 ? ", the start" : ""));
        print_differences(diff.play->differences, arguments.all);
    } else {
        print(fmt::format("play: the same for all {} frames\n", diff.frames_alike));
    }
    print(diff.setup.empty() ? "setup: the same\n" : "setup: differs\n");
    print_differences(diff.setup, arguments.all);
    if (diff.input) {
        print(fmt::format("input: differs on frame {}\n", diff.input->frame));
        print_differences(diff.input->differences, true);
    } else {
        print(a.frames == b.frames ? "input: the same\n" : "input: the same while both last\n");
    }
    return diff.play ? ExitStatus::CheckFailed : ExitStatus::Done;
}

}  // namespace

void add_diff_command(Commands& commands) {
    const auto arguments = std::make_shared<DiffArguments>();
    commands.add("diff", "Name the first frame and field where two replays part", diff_footer)
        .required("A", arguments->a, "A replay, whose values come first")
        .required("B", arguments->b, "Another")
        .flag("--all", arguments->all, "List every field that differs, not just the first few")
        .runs([arguments](const PackChoice& choice) { return run_diff(*arguments, choice); });
}

}  // namespace whipcrack
