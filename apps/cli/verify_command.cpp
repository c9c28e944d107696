#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/subcommand.hpp"
#include "session/review.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

constexpr const char* verify_footer =
    R"(It prints one JSON object, about the replay's last win or else its last run.
`tools` lists what the recording is marked as having had. A mark is a comment, which anyone can remove:
an empty list does not prove that a person played.

Example:
  whipcrack verify run.txt)";

nlohmann::ordered_json json_of(const Review& found, const Replay& replay, const Pack& pack) {
    using Json = nlohmann::ordered_json;
    Json splits = Json::array();
    for (const Splits::Split& split : found.run.all())
        splits.push_back({{"level", split.level},
                          {"frames", split.frames},
                          {"game_time_ms", split.milliseconds},
                          {"real_time_ms", milliseconds_in(split.frames)}});
    Json categories = Json::array();
    for (const Category category : found.categories)
        categories.push_back(category_names[static_cast<std::size_t>(category)]);
    return {{"won", found.run.is_won()},
            {"from_boot", found.from_boot},
            {"staged", found.is_staged},
            {"race", replay.setup.race},
            {"frames", found.frames},
            {"game_time_ms", found.run.milliseconds()},
            {"real_time_ms", milliseconds_in(found.run.frames())},
            {"splits", splits},
            {"tools", replay.tools.names()},
            {"categories", categories},
            {"death_cause", found.cause_of_death.empty() ? Json() : Json(found.cause_of_death)},
            {"seed", replay.setup.seed},
            {"pack", {{"name", pack.name}, {"hash", fmt::format("{:016x}", pack.hash)}}}};
}

ExitStatus run_verify(const std::string& file, const PackChoice& choice) {
    const Replay replay = read_replay(file);
    const Pack pack = choice.open_for(replay, file, Parts::RulesOnly);
    try {
        print(
            json_of(review(pack, replay), replay, pack).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
            '\n');
    } catch (const RunStopped& stop) {
        throw RunStopped(file, stop);
    }
    return ExitStatus::Done;
}

}  // namespace

void add_verify_command(Commands& commands) {
    const auto file = std::make_shared<std::string>();
    commands.add("verify", "Say what a run is: its times, splits, tools and categories", verify_footer)
        .required("REPLAY", *file, "The run")
        .runs([file](const PackChoice& choice) { return run_verify(*file, choice); });
}

}  // namespace whipcrack
