#include "shell/run/racing.hpp"

#include <fmt/format.h>

#include "base/fnv.hpp"
#include "formats/text/text.hpp"
#include "session/review.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack {
namespace {

/// A mod's caves may be easier, so each pack has its own.
std::string board_of_games_that_count(const Pack& pack, const std::string& from = "") {
    return "any-seed" + from + (pack.name == "builtin" ? "" : fmt::format("-{:016x}", pack.hash));
}

/// Nothing for a game with a head start, or in custom levels.
std::optional<std::string> board_name(RunPlan::Purpose purpose, const Pack& pack, const Tape& tape) {
    const Setup& setup = tape.replay().setup;
    if (!tape.world().in_generated_level()) return {};
    std::string from = tape.splits().level() == 1 ? "" : fmt::format("-from-{}", tape.splits().level());
    if (purpose == RunPlan::Purpose::Earnest) return board_of_games_that_count(pack, from);
    if (purpose != RunPlan::Purpose::Practice) return {};
    if (setup.start == Setup::Start::Boot && setup.overrides.empty()) {
        // Its caves follow from the whole way there.
        const Replay way = tape.up_to(tape.session_at(tape.splits().start()));
        from += fmt::format("-way-{:08x}", fnv_hash(format_replay(way)) >> 32U);
    } else if (!is_plain_seed(setup) || tape.splits().start() >= 0) {
        return {};
    }
    // The same seed gives other caves with another pack or level of detail.
    return fmt::format("{}-{}{}-{:016x}{}", setup.race ? "race" : "seed", setup.seed, from, pack.hash,
                       setup.settings.high_detail ? "" : "-low");
}

Laps laps_of(const Splits& splits) {
    Laps laps;
    for (const Splits::Split& split : splits.all()) laps.push_back({split.frames, split.milliseconds});
    return laps;
}

}  // namespace

Racing::Racing(Shell& shell, const RunPlan& plan)
    : shell_(&shell),
      pack_(plan.pack),
      purpose_(plan.purpose),
      rival_(plan.rival),
      frames_given_(plan.replay.frames),
      is_race_(plan.replay.setup.race) {
    if (rival_) ghost_.learn(*pack_, *rival_);
    if (purpose_ == RunPlan::Purpose::Earnest && shell.has_data_folder())
        board_.emplace(shell.data_folder(), board_of_games_that_count(*pack_));
}

void Racing::draw_ghosts(const World& world, Canvas& canvas) const {
    ghost_.draw(world, canvas);
    machines_ghost_.draw(world, canvas);
}

/// A race is in no category, so it has one best run, which is filed as any% is.
Category Racing::category() const { return is_race_ ? Category::Any : shell_->profile().preferences().category; }

void Racing::note_frame(const Tape& tape) {
    const Splits& splits = tape.splits();
    if (!splits.has_begun()) return;
    shell_->attempt([&] {
        if (std::exchange(start_, splits.start()) != splits.start()) begin_run(tape);
        if (std::exchange(levels_finished_, splits.all().size()) < splits.all().size()) finish_level(tape);
    });
    const World& world = tape.world();
    if (shell_->profile().preferences().machine_ghost && world.in_level() && world.run.level_ticks <= ticks_per_frame)
        machines_ghost_.learn_from_machine(world, {pack_.get(), tape.replay().files});
    if (splits.is_running() && splits.frames() % 3 == 0)
        tell_livesplit(fmt::format("setgametime {}\r\n", livesplit_time(splits.milliseconds())));
}

void Racing::begin_run(const Tape& tape) {
    board_.reset();
    levels_finished_ = tape.splits().all().size();
    const bool began_before_him = tape.splits().start() + 1 < frames_given_;
    if (began_before_him || tape.replay().tools.any()) return;
    first_level_ = tape.splits().level();
    const auto name = board_name(purpose_, *pack_, tape);
    drives_livesplit_ = name && shell_->profile().preferences().livesplit;
    tell_livesplit("reset\r\nstarttimer\r\ninitgametime\r\npausegametime\r\n");
    if (!name || !shell_->has_data_folder()) return;
    const Board board(shell_->data_folder(), *name);
    bests_ = board.change([](Bests& bests) { ++bests.attempts; });
    board_ = board;
    if (!shell_->profile().preferences().ghost || purpose_ == RunPlan::Purpose::Earnest) return;
    if (const auto best = board.best_run(bests_.id_to_beat(category()))) ghost_.learn(*pack_, *best);
}

void Racing::finish_level(const Tape& tape) {
    const Splits& splits = tape.splits();
    if (tape.replay().tools.any()) return;
    tell_livesplit(fmt::format("setgametime {}\r\nsplit\r\n", livesplit_time(splits.milliseconds())));
    if (!board_) return;
    board_->change([&](Bests& bests) {
        bests.note_segments(laps_of(splits));
        for (std::size_t index = 0; index < category_ids.size(); ++index) {
            // Until there is a win, the run that got furthest is the one to beat.
            const auto category = static_cast<Category>(index);
            const bool is_in =
                category == Category::Any || (splits.is_won() && !is_race_ && splits.conduct().meets(category));
            if (!is_in || !bests.note_run(category_ids[index], laps_of(splits))) continue;
            board_->keep_run(category_ids[index], tape.so_far());
            const std::string_view name = is_race_ ? "time in this race" : category_names[index];
            if (splits.is_won()) shell_->say(upper_case(fmt::format("your best {} yet", name)));
        }
    });
}

void Racing::tell_livesplit(const std::string& lines) {
    if (!drives_livesplit_ || shell_->host().tell_livesplit(lines)) return;
    drives_livesplit_ = false;
    shell_->say("LIVESPLIT'S SERVER DOES NOT ANSWER");
}

}  // namespace whipcrack
