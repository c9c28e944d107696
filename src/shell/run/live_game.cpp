#include "shell/run/live_game.hpp"

#include <algorithm>
#include <utility>

#include "formats/save/records.hpp"
#include "game/world/world.hpp"
#include "storage/progress_keeper.hpp"

namespace whipcrack {

namespace {

bool steers(const KeyBindings& keys, Button button) {
    return std::ranges::any_of(std::array{Action::Up, Action::Down, Action::Left, Action::Right, Action::Run},
                               [&](Action action) { return keys[static_cast<std::size_t>(action)] == button; });
}

bool sets_record(const HighScores& scores_before, const HighScores& scores) {
    if (scores == scores_before) return false;
    const Records before = records_of(scores_before);
    const Records after = records_of(scores);
    // Only a win can better the time, and that is kept anyway.
    return std::ranges::any_of(
        std::array{&Records::money, &Records::kills, &Records::saves, &Records::sun, &Records::moon, &Records::stars},
        [&](int Records::* best) { return after.*best > before.*best; });
}

}  // namespace

LiveGame::LiveGame(const Pack& pack, Replay replay, LiveOptions options)
    : options_(std::move(options)),
      tape_(pack, std::move(replay)),
      keepsake_(options_.keepsake),
      stage_(options_.playback || !options_.welcome ? Stage::Starting : Stage::Welcome),
      watching_(options_.playback) {
    // Playing it through leaves copies to seek from. Past an hour, they are made as they are needed.
    constexpr int an_hour = 3600 * frames_per_second;
    if (watching_) tape_.seek(an_hour);
    seek(watching_ ? -1 : tape_.last_frame());
}

void LiveGame::press(int key, std::optional<Button> button) {
    if (watching_) return;
    // A click on the welcome may be only to bring the window forward.
    if (stage_ == Stage::Welcome && button && *button < key::first) return;
    // The key that ends the welcome may set the player walking, but must not pause the game or cost him a bomb.
    const bool ends_welcome = stage_ == Stage::Welcome;
    if (ends_welcome) stage_ = Stage::Starting;
    if (button && (!ends_welcome || steers(setup().keys, *button))) keyboard_.press(key, *button);
}

void LiveGame::point_at(int x, int y) {
    // A replay has the mouse in the pixels of the original's window, whatever the size of ours.
    mouse_move_ = {InputEvent::Type::MouseTo, 0, x * setup().settings.scale, y * setup().settings.scale};
}

void LiveGame::take_keys_from(const LiveGame& other) {
    if (other.setup().keys != setup().keys) return;
    keyboard_ = other.keyboard_;
    seek(tape_.frame());
}

void LiveGame::finish() {
    close();
    // A frame played now would drop all that lies ahead from the recordings.
    if (tape_.at_end()) tick();
    else if (!watching_ && is_transcribed()) transcribe(tape_.frame() + 1);
}

std::span<const SoundEvent> LiveGame::tick() {
    const auto heard = advance();
    if (options_.keeper != nullptr && is_over()) options_.keeper->flush();
    return heard;
}

std::span<const SoundEvent> LiveGame::advance() {
    if (stage_ == Stage::Starting && !closing_) {
        begin();
    } else if (stage_ != Stage::Playing) {
        if (closing_) stage_ = Stage::Over;
        return {};
    } else if (watching_ && (closing_ || tape_.at_end() || tape_.session().has_quit())) {
        stage_ = Stage::Over;
        return {};
    } else if (watching_) {
        watch_frame();
    } else {
        play_frame();
    }
    if (closing_ || (!watching_ && tape_.session().has_quit())) stage_ = Stage::Over;
    return sounds(tape_.world());
}

void LiveGame::seek(int frame) {
    tape_.seek(frame);
    keyboard_.catch_up(tape_.world().buttons.down);
}

void LiveGame::change(int from_frame, Timeline input, int frames, Author author) {
    if (author == Author::Player && !std::exchange(has_changed_, true)) reach_for_other_levels();
    tape_.change(from_frame, std::move(input), frames);
    tape_.mark(Tool::Edits);
    stop_counting();
    transcribe(tape_.replay().frames);
    if (author == Author::File) keepsake_.replace(tape_);
    else keepsake_.change(tape_, from_frame);
}

/// A change may lead on to a level that the replay never needed.
void LiveGame::reach_for_other_levels() {
    if (options_.other_levels.empty()) return;
    const int stood = tape_.frame();
    tape_.seek(tape_.last_frame());
    tape_.reach_for(options_.other_levels);
    tape_.seek(stood);
}

void LiveGame::note_help(Tool tool) {
    stop_counting();
    help_.push_back(tool);
}

void LiveGame::set_watching(bool watching) {
    watching_ = watching;
    keyboard_.release_all();
    seek(tape_.frame());
}

void LiveGame::stop_counting() {
    if (options_.keeper != nullptr) std::exchange(options_.keeper, nullptr)->flush();
}

bool LiveGame::counts() const { return options_.keeper != nullptr; }

bool LiveGame::is_transcribed() const { return ticket_ && options_.transcript->follows(*ticket_); }

void LiveGame::transcribe(int frames) {
    if (options_.transcript == nullptr) return;
    if (!is_transcribed())
        ticket_ = options_.transcript->turn_to(tape_, !ticket_ && options_.claim == LiveOptions::Claim::AsSequel);
    options_.transcript->rewrite(tape_, frames);
}

void LiveGame::begin() {
    stage_ = Stage::Playing;
    if (options_.claim != LiveOptions::Claim::Later) transcribe(watching_ ? 0 : tape_.replay().frames);
}

void LiveGame::watch_frame() {
    tape_.seek(tape_.frame() + 1);
    if (is_transcribed()) options_.transcript->catch_up(tape_);
}

/// The next frame is the player's first, or takes the place of others.
void LiveGame::branch_here() {
    const bool drops_frames = !tape_.at_end();
    if (drops_frames) stop_counting();
    if (drops_frames) tape_.mark(Tool::Rewinds);
    if (options_.playback && !has_played_) tape_.mark(Tool::Slots);
    tape_.cut();
    const bool has_other_levels = tape_.reach_for(options_.other_levels);
    if (is_transcribed() && (drops_frames || has_other_levels)) transcribe(tape_.replay().frames);
    keepsake_.branch(tape_);
    has_played_ = true;
}

std::vector<InputEvent> LiveGame::take_input() {
    std::vector<InputEvent> input = keyboard_.take_frame();
    std::erase_if(input, [&](const InputEvent& event) {
        return event.type == InputEvent::Type::Press && opens_original_editor(tape_.world(), event.button);
    });
    if (const auto move = std::exchange(mouse_move_, std::nullopt)) input.insert(input.begin(), *move);
    if (closing_) input.push_back({InputEvent::Type::Close});
    return input;
}

void LiveGame::play_frame() {
    for (const Tool tool : std::exchange(help_, {})) tape_.mark(tool);
    if (!tape_.at_end() || !has_played_) branch_here();
    const HighScores scores_before = tape_.world().high_scores;
    tape_.record(take_input());
    const World& world = tape_.world();
    keepsake_.add_frame(tape_, counts() && sets_record(scores_before, world.high_scores));
    if (is_transcribed()) {
        options_.transcript->catch_up(tape_);
    } else if (options_.transcript != nullptr && !closing_) {
        // A walk about the title does not push out the run before it.
        if (tape_.splits().has_begun() || !options_.transcript->has_reached_a_level())
            transcribe(tape_.replay().frames);
    }
    if (!counts()) return;
    earnings_.note(tape_.session());
    options_.keeper->note_frame(earnings_.scores(), earnings_.statistics());
}

}  // namespace whipcrack
