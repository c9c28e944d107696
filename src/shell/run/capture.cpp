#include "shell/run/capture.hpp"

#include "content/png.hpp"
#include "media/draw/gif.hpp"
#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"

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
    deliver(shell, "replays", ".txt", within_replay_limit(format_replay(replay)));
}

}  // namespace whipcrack
