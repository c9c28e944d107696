#include "shell/run/run_page.hpp"

#include "game/world/world.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/dialogs.hpp"
#include "storage/data_folder.hpp"
#include "storage/replay_file.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace {

using State = Transport::State;

LiveOptions::Claim claim_of(const RunPlan& plan) {
    using Claim = LiveOptions::Claim;
    if (plan.files.record_to || plan.files.digest_to) return Claim::AtStart;
    if (plan.purpose == RunPlan::Purpose::Watch || plan.entry == RunPlan::Entry::Title) return Claim::Later;
    return plan.is_slot ? Claim::AsSequel : Claim::AtStart;
}

std::filesystem::file_time_type time_of_change(const std::optional<std::filesystem::path>& file) {
    std::error_code ignored;
    return file ? std::filesystem::last_write_time(*file, ignored) : std::filesystem::file_time_type();
}

bool plays_as_later_reading(const Pack& later, const Pack& pack) {
    return !pack.folder.empty() && later.folder == pack.folder && later.name == pack.name && later.hash == pack.hash;
}

LiveOptions options_for(Shell& shell, const RunPlan& plan) {
    const bool is_from_file = plan.purpose == RunPlan::Purpose::Watch || plan.is_slot;
    LiveOptions options{.playback = plan.purpose == RunPlan::Purpose::Watch,
                        .transcript = plan.purpose == RunPlan::Purpose::Trial ? nullptr : shell.transcript(),
                        .claim = claim_of(plan),
                        .keeper = plan.purpose == RunPlan::Purpose::Earnest ? shell.profile().keeper() : nullptr,
                        .welcome = plan.entry == RunPlan::Entry::Welcome,
                        .other_levels = plan.other_levels};
    if (is_from_file) options.other_levels = levels_to_go_on_to(shell, plan.replay, plan.other_levels);
    if (shell.has_data_folder())
        options.keepsake = [&shell] {
            const std::filesystem::path folder = recordings_folder_in(shell.data_folder());
            prune_recordings(folder);
            return write_dated_file(folder, shell.host().now(), shell.host().own_suffix() + ".txt", "");
        };
    return options;
}

}  // namespace

RunPage::RunPage(Shell& shell, const RunPlan& plan)
    : shell_(&shell),
      pack_(plan.pack),
      purpose_(plan.purpose),
      game_(*pack_, prepared(shell, plan).replay, options_for(shell, plan)),
      racing_(shell, plan),
      timeline_(shell, *this),
      source_(plan.source),
      source_time_(time_of_change(source_)),
      as_read_(source_ ? plan.replay : Replay{}),
      own_slots_(plan.own_slots ? plan.own_slots : std::make_shared<OwnSlots>()),
      ends_with_replay_(shell.is_over()) {
    if (plan.entry == RunPlan::Entry::Resume) transport_.state = State::Ready;
    if (plan.keeps_pace) keep_pace_of(*shell.run());
    // The files must not wait for a run that waits.
    if (transport_.state != State::Running) game_.tick();
}

void RunPage::keep_pace_of(const RunPage& other) {
    if (other.game_.is_watching()) return;
    if (!game_.counts()) transport_.take_speed_of(other.transport_);
    if (other.transport_.state != State::Paused) return;
    transport_.state = State::Paused;
    game_.take_keys_from(other.game_);
}

bool RunPage::is_at_stake() const {
    const World& world = tape().world();
    const bool is_playing = (world.in_generated_level() || world.in_challenge()) && !world.player.dead;
    return game_.counts() && (is_playing || is_tally(world.room) || is_ending(world.room));
}

void RunPage::hold() {
    if (game_.is_at_welcome() || transport_.state != State::Running) return;
    if (!game_.is_watching()) transport_.state = State::Ready;
    else if (!ends_with_replay_) transport_.state = State::Paused;
}

void RunPage::tick() {
    constexpr int rewind_speed = 2;
    if (plays_as_later_reading(shell_->pack(), *pack_)) looks_ = shell_->shared_pack();
    if (transport_.rewound_by) {
        if (!game_.is_watching()) stop_counting();
        game_.seek(tape().frame() - rewind_speed);
        can_blend_ = false;
    } else {
        for (int frames = transport_.take_frames(); frames > 0 && !is_closed(); --frames)
            if (transport_.state == State::Running) play_frame();
    }
    sound({});
    showpiece_.tick(is_at_title() && !game_.is_watching() && transport_.state == State::Running);
    if (!is_closed()) take_up_changes();
    if (!is_closed() && source_ && !taken_over_ && !ends_with_replay_) follow_source();
}

void RunPage::sound(std::span<const SoundEvent> events) {
    if (game_.is_at_welcome()) return;
    Tune tune = tape().tune();
    // While the game knows that it is off, what plays all the same is the original's quirk.
    tune.muted = tune.muted || (shell_->sitting().is_music_off && tape().world().screens.music_on);
    shell_->sounds().play(looks_, events, tune);
}

bool RunPage::is_at_title() const { return tape().world().room == Room::Title && !tape().world().screens.menu.open; }

void RunPage::follow_source() {
    const auto changed = time_of_change(source_);
    if (std::exchange(source_time_, changed) == changed || !std::filesystem::exists(*source_)) return;
    const Replay replay = read_replay(*source_);
    const Replay before = std::exchange(as_read_, replay);
    if (format_replay(before) == format_replay(replay)) return;
    const bool starts_alike = replay.setup == game_.setup() && replay.files == before.files &&
                              (!replay.pack || replay.pack->hash == pack_->hash);
    if (!starts_alike) return watch_replay(*shell_, *source_);
    splicer_.replace(replay);
    shell_->say("THE FILE HAS CHANGED, AND WAS READ AGAIN");
}

void RunPage::play_frame() {
    if (game_.is_watching() && !ends_with_replay_ && (tape().at_end() || tape().session().has_quit())) {
        transport_.state = State::Paused;
        return;
    }
    if (!game_.is_watching() && !transport_.is_at_usual_speed()) game_.note_help(Tool::Speed);
    can_blend_ = shell_->profile().preferences().smooth_motion;
    if (can_blend_) smoother_.note_before(tape().world());
    try {
        const auto heard = game_.tick();
        sound(heard);
    } catch (const RunStopped& stop) {
        return show_stop(stop);
    }
    if (!game_.is_watching() && !game_.is_at_welcome()) {
        splicer_.forget();
        note_attempt();
        racing_.note_frame(tape());
    }
    if (!game_.is_over()) return;
    close();
    if (!shell_->has_page_below(*this)) shell_->quit();
}

/// A whole game goes on from one attempt to the next, by way of the title.
void RunPage::note_attempt() {
    if (!tape().splits().has_begun()) return;
    const std::optional<int> earlier = std::exchange(attempt_start_, tape().splits().start());
    if (earlier && earlier != attempt_start_) own_slots_ = std::make_shared<OwnSlots>();
}

void RunPage::show_stop(const RunStopped& stop) {
    print_warning(stop.what());
    transport_.state = State::Paused;
    can_blend_ = false;
    shell_->profile().flush();
    if (ends_with_replay_ && game_.is_watching()) {
        shell_->note_lost_output();
        return shell_->quit();
    }
    if (game_.is_transcribed()) shell_->note_lost_output();
    const auto back = [this] {
        shell_->close_menus();
        transport_.state = State::Ready;
        go_back();
    };
    ask(*shell_, "THE RUN STOPPED", fmt::format("{}.\n\nTHE RUN SO FAR IS KEPT.", stop.what()),
        {{"STAY HERE", "", [this] { shell_->close_menus(); }}, {"GO BACK 5 SECONDS", "", back}}, "");
}

bool RunPage::is_done_practising() const {
    const bool is_own_game = purpose_ == RunPlan::Purpose::Earnest || purpose_ == RunPlan::Purpose::Practice;
    // One who uses a tool at the title is setting out, perhaps with the generator just as he wants it.
    return is_own_game && shell_->has_data_folder() && !game_.counts() && is_at_title() && tape().at_end() &&
           tape().splits().has_begun();
}

/// A world keeps the settings, pack and levels that it began with, and any help that it has had, so the next run may
/// need a new one.
void RunPage::take_up_changes() {
    const bool at_title = is_at_title();
    if (game_.is_watching() || shell_->has_page_below(*this) || !(at_title || game_.is_at_welcome()) ||
        transport_.state != State::Running)
        return;
    if (is_done_practising()) return leave_practice(*shell_);
    if (at_title && shell_->sitting().levels_changed) return play_whole_game(*shell_, RunPlan::Entry::Title);
    const Settings& wanted = shell_->profile().save().settings;
    const Settings& has = game_.setup().settings;
    if (wanted.high_detail == has.high_detail && wanted.down_to_run == has.down_to_run &&
        looks_ == shell_->shared_pack() && shell_->profile().save().keys == game_.setup().keys)
        return;
    if (game_.is_at_welcome()) return shell_->play({tape().replay(), purpose_, RunPlan::Entry::Welcome});
    play_whole_game(*shell_, RunPlan::Entry::Title);
}

void RunPage::finish() {
    try {
        game_.finish();
    } catch (const RunStopped&) {  // NOLINT(bugprone-empty-catch): the files just lack the frame that closes the game
    }
}

void RunPage::stop_counting() {
    if (game_.counts()) shell_->say("THIS GAME IS NOW PRACTICE");
    game_.stop_counting();
}

void RunPage::step(int frames) {
    if (!game_.is_watching()) stop_counting();
    transport_.state = State::Paused;
    if (frames != 1 || game_.is_watching()) return game_.seek(tape().frame() + frames);
    game_.note_help(Tool::Steps);
    play_frame();
}

void RunPage::go_back() {
    const bool is_frozen = transport_.state == State::Paused;
    step(-5 * frames_per_second);
    if (!is_frozen && !game_.is_watching()) transport_.state = State::Ready;
}

void RunPage::change_speed(int step) {
    if (!game_.is_watching()) stop_counting();
    transport_.change_speed(step);
}

void RunPage::open_timeline() {
    ends_with_replay_ = false;
    if (!game_.is_watching()) was_frozen_ = transport_.state == State::Paused;
    game_.set_watching(true);
    transport_.state = State::Paused;
}

void RunPage::take_over() {
    if (!tape().at_end()) stop_counting();
    // A slow look at the past must not cost him the game.
    if (game_.counts()) transport_.go_at_usual_speed();
    // Nothing can be played after the game has quit.
    while (tape().session().has_quit() && tape().frame() >= 0) game_.seek(tape().frame() - 1);
    game_.set_watching(false);
    transport_.state = was_frozen_ ? State::Paused : State::Ready;
    taken_over_ = true;
}

void RunPage::leave_timeline() {
    if (purpose_ == RunPlan::Purpose::Watch && !taken_over_)
        return shell_->has_page_below(*this) ? close() : shell_->quit();
    game_.seek(tape().last_frame());
    take_over();
}

}  // namespace whipcrack
