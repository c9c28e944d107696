#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "cli/commands.hpp"
#include "content/png.hpp"
#include "formats/digest/digest.hpp"
#include "formats/digest/state.hpp"
#include "media/draw/render.hpp"
#include "session/session.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

/// Nothing for the last, which may come early if the game quits.
std::optional<int> frame_named(const std::string& text, const Replay& replay, const std::string& file) {
    if (text == "last") return std::nullopt;
    return whole_number(text, fmt::format("{} has {} frames, so FRAME", file, replay.frames), -1, replay.frames - 1);
}

/// Plays the replay's next frame, unless `last` has been played or the game has quit.
bool play_next(Session& session, const Replay& replay, int last) {
    if (session.frame() >= last || session.has_quit()) return false;
    session.advance(replay.input.at(session.frame() + 1));
    return true;
}

void play_to(Session& session, const Replay& replay, int last) {
    while (play_next(session, replay, last)) {
    }
}

void print_each_frame(Session& session, const Replay& replay, std::string (*line_of)(const World&, int)) {
    do {
        print(line_of(session.world(), session.frame()) + '\n');
    } while (play_next(session, replay, replay.frames - 1));
}

/// The game forgets a run when it goes back to the scores or the title. This keeps it until another begins.
class LatestRun {
public:
    void look_at(const Summary& now) {
        if (now.milliseconds > 0 || run_.milliseconds == 0) run_ = now;
        now_ = now;
        ++frames_;
    }

    void print_as(std::string_view ending, const Pack& pack) const {
        const bool won = now_.win && !now_.win->custom_levels;
        print(fmt::format("ending: {}\nframes: {}\nroom: {}\n", ending, frames_, now_.room));
        print(won ? figures_of(*now_.win) : figures_of(run_));
        print(fmt::format("won: {}\npack: {} {:016x}\n", won ? "yes" : "no", pack.name, pack.hash));
    }

    std::string_view ending() const {
        if (now_.quit) return "quit";
        if (run_.dead) return "dead";
        return now_.paused ? "paused" : "alive";
    }

private:
    template <class Figures>
    static std::string figures_of(const Figures& run) {
        const int seconds = run.milliseconds / 1000;
        return fmt::format(
            "level: {}\ntime: {}:{:02}\nlife: {}\nbombs: {}\nropes: {}\nmoney: {}\nkills: {}\ndamsels: {}\n", run.level,
            seconds / 60, seconds % 60, run.life, run.bombs, run.ropes, run.money, run.kills, run.damsels_saved);
    }

    Summary run_;
    Summary now_;
    int frames_ = -1;
};

void print_ending(Session& session, const Replay& replay, const Pack& pack) {
    LatestRun run;
    try {
        do {
            run.look_at(summary(session.world()));
        } while (play_next(session, replay, replay.frames - 1));
    } catch (const RunStopped&) {
        run.print_as("stopped", pack);
        throw;
    }
    run.print_as(run.ending(), pack);
}

void save_picture(const Session& session, const Pack& pack, const std::string& file) {
    Picture screen;
    render(session.world(), pack, screen);
    write_file(file, encode_png(screen));
}

void report(const ReplayArguments& arguments, const Replay& replay, const Pack& pack, std::optional<int> frame) {
    Session session(pack, replay);
    if (arguments.digest) return print_each_frame(session, replay, digest_line);
    if (arguments.state) return print_each_frame(session, replay, state_line);
    if (arguments.picture.empty() && !arguments.things_frame) return print_ending(session, replay, pack);

    play_to(session, replay, frame.value_or(replay.frames - 1));
    if (frame && session.frame() < *frame)
        throw BadInput(arguments.file,
                       fmt::format("the game quits on frame {}, so it has no frame {}", session.frame(), *frame));
    if (!arguments.picture.empty()) return save_picture(session, pack, arguments.picture.back());
    for (const std::string& line : thing_lines(session.world())) print(line + '\n');
}

}  // namespace

ExitStatus run_replay(const ReplayArguments& arguments, const PackChoice& choice) {
    const Replay replay = read_replay(arguments.file);
    const bool wants_picture = !arguments.picture.empty();
    const Argument chosen = wants_picture ? arguments.picture.front() : arguments.things_frame;
    const std::optional<int> frame = frame_named(chosen.value_or("last"), replay, arguments.file);
    if (wants_picture) choice.check_output(arguments.picture.back(), FileKind::Png, {arguments.file});

    const Pack pack = choice.open_for(replay, arguments.file, wants_picture ? Parts::Silent : Parts::RulesOnly);
    try {
        report(arguments, replay, pack, frame);
    } catch (const RunStopped& stop) {
        throw RunStopped(arguments.file, stop);
    }
    return ExitStatus::Done;
}

}  // namespace whipcrack
