#include <fmt/format.h>

#include "cli/commands.hpp"
#include "content/bad_input.hpp"
#include "content/png.hpp"
#include "formats/digest.hpp"
#include "formats/state.hpp"
#include "media/render.hpp"
#include "shell/session.hpp"

namespace whipcrack {
namespace {

int frame_named(const std::string& text, const Replay& replay, const std::string& file) {
    if (text == "last") return replay.frames - 1;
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

std::string_view ending_of(const Summary& run) {
    if (run.quit) return "quit";
    if (run.dead) return "dead";
    return run.paused ? "paused" : "alive";
}

void print_ending(const Session& session) {
    const Summary run = summary(session.world());
    const int seconds = run.milliseconds / 1000;
    print(fmt::format("ending: {}\nframes: {}\nroom: {}\nlevel: {}\ntime: {}:{:02}\n", ending_of(run),
                      session.frame() + 1, run.room, run.level, seconds / 60, seconds % 60));
    print(fmt::format("life: {}\nbombs: {}\nropes: {}\nmoney: {}\nkills: {}\ndamsels: {}\n", run.life, run.bombs,
                      run.ropes, run.money, run.kills, run.damsels_saved));
}

void save_picture(const Session& session, const Pack& pack, const std::string& file) {
    Picture screen;
    render(session.world(), pack, screen);
    write_file(file, encode_png(screen));
}

}  // namespace

ExitStatus run_replay(const ReplayArguments& arguments, const PackChoice& choice) {
    const Replay replay = read_replay(arguments.file);
    const bool wants_picture = !arguments.picture.empty();
    const Argument chosen = wants_picture ? arguments.picture.front() : arguments.things_frame;
    const int last = frame_named(chosen.value_or("last"), replay, arguments.file);
    if (wants_picture) choice.check_output(arguments.picture.back(), FileKind::Png, {arguments.file});

    const Pack pack = choice.open_for(replay, arguments.file, wants_picture ? Parts::Silent : Parts::RulesOnly);
    Session session(pack, replay);
    if (arguments.digest || arguments.state) {
        print_each_frame(session, replay, arguments.digest ? digest_line : state_line);
        return ExitStatus::Done;
    }

    play_to(session, replay, last);
    if (chosen && chosen != "last" && session.frame() < last)
        throw BadInput(arguments.file,
                       fmt::format("the game quits on frame {}, so it has no frame {}", session.frame(), last));
    if (wants_picture) save_picture(session, pack, arguments.picture.back());
    else if (arguments.things_frame)
        for (const std::string& line : thing_lines(session.world())) print(line + '\n');
    else print_ending(session);
    return ExitStatus::Done;
}

}  // namespace whipcrack
