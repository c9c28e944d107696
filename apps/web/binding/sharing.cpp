// The run on the screen as files, for links and downloads.
#include "content/bad_input.hpp"
#include "formats/digest.hpp"
#include "formats/level.hpp"
#include "shell/run/run_page.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

const RunPage& run_to_share() {
    const RunPage* const run = web_shell().run();
    if (run == nullptr) throw BadInput("there is no run on the screen");
    return *run;
}

std::string last_digest_line(const Pack& pack, const Replay& replay) {
    Session session(pack, replay);
    while (session.frame() + 1 < replay.frames && !session.has_quit())
        session.advance(replay.input.at(session.frame() + 1));
    return digest_line(session.world(), session.frame());
}

/// A run can reach all of the player's levels. Those are his own business, unless it went into one.
Replay without_unused_levels(const Pack& pack, const Replay& replay) {
    if (replay.files.empty() || replay.setup.start == Setup::Start::Custom) return replay;
    Replay lean = replay;
    lean.files.clear();
    return last_digest_line(pack, lean) == last_digest_line(pack, replay) ? lean : replay;
}

}  // namespace

WEB_EXPORT const char* web_write_replay(const char* file) {
    return outcome([&] {
        const RunPage& run = run_to_share();
        const Replay replay = run.game().is_watching() ? run.tape().replay() : run.tape().so_far();
        write_file(file, format_replay(without_unused_levels(*run.shared_pack(), replay)));
    });
}

/// The custom level that the run began in.
WEB_EXPORT const char* web_write_level(const char* file) {
    return outcome([&] {
        const Replay& replay = run_to_share().tape().replay();
        const auto found = replay.files.find(level_path(replay.setup.custom_level));
        if (found == replay.files.end()) throw BadInput("this run did not begin in a custom level");
        write_file(file, found->second);
    });
}

}  // namespace whipcrack
