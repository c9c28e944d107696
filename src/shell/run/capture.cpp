#include "shell/run/capture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fnv.hpp"
#include "content/builtin/released.hpp"
#include "content/png.hpp"
#include "formats/replay/snapshot.hpp"
#include "formats/text/text.hpp"
#include "media/draw/gif.hpp"
#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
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

Picture doubled_if_small(const Picture& picture) {
    return enlarged_part(picture, {0, 0, picture.width - 1, picture.height - 1}, 2 * screen_width / picture.width);
}

struct ClipJob {
    std::shared_ptr<const Pack> pack;
    Session session;
    Timeline input;
    int last_frame = 0;
    Overlays overlays;
    GifWriter gif;

    /// Says whether that was the last.
    bool add_picture() {
        Picture picture;
        render(session.world(), *pack, picture);
        draw_overlays(session.world(), *pack, overlays, whole_screen, picture);
        gif.add(picture);
        if (session.frame() == last_frame) return true;
        session.advance(input.at(session.frame() + 1));
        return false;
    }
};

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

std::string within_limit(std::string replay) {
    if (replay.size() > replay_size_limit.bytes()) throw BadInput("this run", replay_size_limit.complaint());
    return replay;
}

}  // namespace

void deliver(Shell& shell, const char* folder, const char* ending, std::string_view bytes) {
    const std::filesystem::path file =
        write_dated_file(shell.data_folder() / folder, shell.host().now(), ending, bytes);
    shell.say("SAVED " + file.string());
    shell.host().offer(file);
}

void save_screenshot(Shell& shell, const Picture& picture) {
    deliver(shell, "screenshots", ".png", encode_png(doubled_if_small(picture)));
}

void save_clip(Shell& shell) {
    constexpr int frames = 10 * frames_per_second;
    constexpr int pictures_a_tick = 3;
    made_folder(shell.data_folder() / "clips");
    const RunPage& run = *shell.run();
    const Tape& tape = run.tape();
    const auto job = std::make_shared<ClipJob>(ClipJob{run.shared_pack(), tape.session_at(tape.frame() - frames + 1),
                                                       tape.replay().input, tape.frame(), shell.sitting().overlays});
    shell.say("MAKING A CLIP");
    shell.work_on([&shell, job] {
        for (int count = 0; count < pictures_a_tick; ++count) {
            if (!job->add_picture()) continue;
            deliver(shell, "clips", ".gif", job->gif.bytes());
            return true;
        }
        return false;
    });
}

void save_replay(Shell& shell) {
    const RunPage& run = *shell.run();
    const Replay replay = run.game().is_watching() ? run.tape().whole() : run.tape().so_far();
    deliver(shell, "replays", ".txt", within_limit(format_replay(replay)));
}

std::filesystem::path slot_file(Shell& shell) {
    return shell.data_folder() / "slots" / fmt::format("{}.txt", shell.sitting().slot);
}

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

}  // namespace

void save_slot(Shell& shell) {
    const std::filesystem::path file = slot_file(shell);
    OwnSlots& own_slots = *shell.run()->own_slots();
    const Replay run = shell.run()->tape().so_far();
    const std::string snapshot = within_limit(format_snapshot(run));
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
