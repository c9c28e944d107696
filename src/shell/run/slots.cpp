#include "shell/run/slots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fnv.hpp"
#include "content/builtin/released.hpp"
#include "formats/replay/snapshot.hpp"
#include "formats/text/text.hpp"
#include "session/levels_in_reach.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

std::filesystem::path file_ahead_of(std::filesystem::path slot) { return slot.replace_extension(".ahead.txt"); }

/// A slot holds only what its run has loaded. The rest of a chain that is not in the data folder is kept beside it.
void keep_levels_ahead(Shell& shell, const Replay& run, const std::filesystem::path& slot) {
    GameFiles in_reach = shell.run()->tape().replay().files;
    in_reach.merge(GameFiles(shell.run()->game().other_levels()));
    GameFiles ahead = levels_ahead(run.files, std::move(in_reach));
    if (std::error_code ignored; ahead.empty() || std::ranges::includes(folder_levels(shell), ahead)) {
        std::filesystem::remove(file_ahead_of(slot), ignored);
        return;
    }
    ahead.insert(run.files.begin(), run.files.end());
    write_file(file_ahead_of(slot), format_replay({.setup = run.setup, .files = std::move(ahead)}));
}

GameFiles levels_kept_ahead(const Replay& run, const std::filesystem::path& slot) try {
    const std::filesystem::path file = file_ahead_of(slot);
    if (!std::filesystem::exists(file)) return {};
    Replay ahead = read_replay(file);
    return ahead.setup == run.setup ? std::move(ahead.files) : GameFiles{};
} catch (const BadInput& error) {
    warn(error.what());
    return {};
}

/// The pack in use, or a release of it if it is the built-in one.
std::shared_ptr<const Pack> pack_for(Shell& shell, const PackStamp& stamp, const std::string& file) {
    for (const auto& pack : {shell.run()->shared_pack(), shell.shared_pack()})
        if (pack->hash == stamp.hash) return pack;
    if (stamp.name == shell.pack().name && std::ranges::count(released_hashes(), stamp.hash) > 0)
        return std::make_shared<const Pack>(builtin_pack(Parts::All, stamp.hash));
    throw BadInput(file,
                   fmt::format("the snapshot needs the pack {} ({:016x}), not {}: choose that in the settings",
                               quoted_for_message(stamp.name), stamp.hash, quoted_for_message(shell.pack().name)));
}

}  // namespace

std::filesystem::path slot_file(Shell& shell) {
    return shell.data_folder() / "slots" / fmt::format("{}.txt", shell.sitting().slot);
}

void save_slot(Shell& shell) {
    const std::filesystem::path file = slot_file(shell);
    OwnSlots& own_slots = *shell.run()->own_slots();
    const Replay run = shell.run()->tape().so_far();
    const std::string snapshot = within_replay_limit(format_snapshot(run));
    std::string news = fmt::format("SAVED SLOT {}", shell.sitting().slot);
    made_folder(file.parent_path());
    // Each sitting starts at the first slot, which may hold a run that the player has forgotten.
    const std::string earlier = std::filesystem::exists(file) ? read_file(file, replay_size_limit) : "";
    if (!earlier.empty() && earlier != snapshot && !own_slots.contains(fnv_hash(earlier))) {
        const std::filesystem::path aside = write_aside(file, earlier);
        std::error_code ignored;
        std::filesystem::copy_file(file_ahead_of(file), file_ahead_of(aside),
                                   std::filesystem::copy_options::overwrite_existing, ignored);
        news += ". WHAT IT HELD IS NOW " + aside.string();
    }
    keep_levels_ahead(shell, run, file);
    write_file(file, snapshot);
    own_slots.insert(fnv_hash(snapshot));
    shell.say(news);
}

void load_slot(Shell& shell) {
    const std::filesystem::path file = slot_file(shell);
    if (!std::filesystem::exists(file)) return shell.say(fmt::format("SLOT {} IS EMPTY", shell.sitting().slot));
    const bool is_trial = shell.run()->purpose() == RunPlan::Purpose::Trial;
    const std::string snapshot = read_file(file, replay_size_limit);
    RunPlan plan{parse_snapshot(snapshot, file.string()),
                 is_trial ? RunPlan::Purpose::Trial : RunPlan::Purpose::Practice, RunPlan::Entry::Resume};
    plan.pack = pack_for(shell, *plan.replay.pack, file.string());
    plan.greeting = fmt::format("LOADED SLOT {}", shell.sitting().slot);
    plan.other_levels = levels_kept_ahead(plan.replay, file);
    plan.is_slot = plan.keeps_pace = true;
    plan.replay.tools.add(Tool::Slots);
    plan.rival = shell.run()->racing().rival();
    plan.own_slots = shell.run()->own_slots();
    if (const std::uint64_t hash = fnv_hash(snapshot); !plan.own_slots->contains(hash))
        plan.own_slots = std::make_shared<OwnSlots>(OwnSlots{hash});
    play_from_file(shell, std::move(plan), file);
}

}  // namespace whipcrack
