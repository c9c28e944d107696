// What is on the screen, for links and downloads.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/bad_input.hpp"
#include "game/world/world.hpp"
#include "shell/editor/editor.hpp"
#include "shell/run/linked_caves.hpp"
#include "shell/run/run_page.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_chain.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

using nlohmann::json;

const RunPage& run_to_share() {
    const RunPage* const run = web_shell().run();
    if (run == nullptr) throw BadInput("there is no run on the screen");
    return *run;
}

/// Why the run's seed and level would not open the caves on the screen. Empty if they would.
std::string why_no_seed(const RunPage& run) {
    const Setup& setup = run.game().setup();
    if (!run.tape().world().in_generated_level()) return "What is on the screen does not come from a seed.";
    if (setup.start != Setup::Start::Level || run.tape().splits().level_start() >= 0)
        return "No seed opens these caves, as they follow from all that was played before them.";
    if (setup.race) return "A seed alone does not make a race. A link to these caves does.";
    if (setup.overrides != setup_for_level(setup.seed, setup.level).overrides || setup.player_at)
        return "A seed does not carry the equipment that this run began with, which can change the caves.";
    return {};
}

std::vector<NamedLevel> levels_on_screen() {
    const RunPage* const run = web_shell().run();
    if (run == nullptr) return edited_levels(web_shell());
    const World& world = run->tape().world();
    GameFiles files = run->tape().replay().files;
    std::erase_if(files, [](const auto& file) { return file.second.empty(); });  // They only stand in for others.
    files.insert(run->game().other_levels().begin(), run->game().other_levels().end());
    const bool is_in_one = world.room == Room::LoadLevel && !world.custom.name.view().empty();
    return is_in_one || world.room == Room::CustomFinale ? named_levels(files, world.custom.first.view())
                                                         : std::vector<NamedLevel>();
}

}  // namespace

/// As JSON: `Scene` in page/share.ts. It writes any custom levels into `folder`, as 0, 1 and so on.
WEB_EXPORT const char* web_describe_scene(const char* folder) {
    return answer([&] {
        Shell& shell = web_shell();
        const RunPage* const run = shell.run();
        const Pack& pack = run != nullptr ? *run->shared_pack() : shell.pack();
        const bool in_caves = run != nullptr && run->tape().world().in_generated_level();
        json scene{
            {"pack", {{"name", pack.name}, {"hash", fmt::format("{:016x}", pack.hash)}}},
            {"highDetail", (in_caves ? run->game().setup().settings : shell.profile().save().settings).high_detail},
            {"inCaves", in_caves},
            {"whyNoSeed", run != nullptr ? why_no_seed(*run) : "A level in the editor has no seed."},
            {"levels", json::array()}};
        try {
            for (const NamedLevel& level : levels_on_screen()) {
                write_file(made_folder(folder) / std::to_string(scene["levels"].size()), level.bytes);
                scene["levels"].push_back(level.file_name);
            }
        } catch (const BadInput& error) {
            scene["whyNoLevels"] = error.what();
        }
        return scene.dump(-1, ' ', false, json::error_handler_t::replace);
    });
}

WEB_EXPORT const char* web_write_replay(const char* file) {
    return outcome([&] {
        const RunPage& run = run_to_share();
        write_file(file, format_replay(run.game().is_watching() ? run.tape().whole() : run.tape().so_far()));
    });
}

/// The run as far as the first frame of the generated level on the screen.
WEB_EXPORT const char* web_write_way_here(const char* file) {
    return outcome([&] { write_file(file, format_replay(way_to_caves(run_to_share().tape()))); });
}

}  // namespace whipcrack
