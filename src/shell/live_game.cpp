#include "shell/live_game.hpp"

#include <algorithm>
#include <utility>

#include "content/bad_input.hpp"
#include "game/world.hpp"
#include "shell/progress_keeper.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

namespace {

bool steers(const KeyBindings& keys, Button button) {
    return std::ranges::any_of(std::array{Action::Up, Action::Down, Action::Left, Action::Right, Action::Run},
                               [&](Action action) { return keys[static_cast<std::size_t>(action)] == button; });
}

}  // namespace

LiveGame::LiveGame(const Pack& pack, Replay replay, LiveOptions options)
    : pack_(pack),
      options_(std::move(options)),
      tape_(pack, std::move(replay)),
      transcript_(pack, {options_.record_to, options_.digest_to}),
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

std::span<const SoundEvent> LiveGame::tick() {
    const auto heard = advance();
    if (options_.keeper != nullptr && is_over()) options_.keeper->flush();
    return heard;
}

std::span<const SoundEvent> LiveGame::advance() {
    if (stage_ == Stage::Starting && !closing_) {
        rewrite_files();
        stage_ = Stage::Playing;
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

void LiveGame::switch_button(int frame, Button button) {
    stop_counting();
    tape_.switch_button(frame, button);
    rewrite_files();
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

void LiveGame::rewrite_files() {
    const Replay& run = tape_.replay();
    transcript_.restart(run, watching_ && stage_ == Stage::Starting ? 0 : run.frames);
    try {
        if (!watching_ && options_.keepsake)
            keepsake_.emplace(pack_, TranscriptFiles{.record_to = std::exchange(options_.keepsake, {})()});
    } catch (const BadInput& error) {
        warn(fmt::format("{}; this run is not kept among the recordings", error.what()));
    }
    if (keepsake_) keepsake_->restart(run, run.frames);
}

void LiveGame::watch_frame() {
    tape_.seek(tape_.frame() + 1);
    while (transcript_.frames() <= tape_.frame()) transcript_.add_frame(tape_.replay().input.at(transcript_.frames()));
}

void LiveGame::play_frame() {
    if (!tape_.at_end() || transcript_.frames() != tape_.frame() + 1 || options_.keepsake) {
        stop_counting();
        tape_.cut();
        rewrite_files();
    }
    std::vector<InputEvent> input = keyboard_.take_frame();
    if (const auto move = std::exchange(mouse_move_, std::nullopt)) input.insert(input.begin(), *move);
    if (closing_) input.push_back({InputEvent::Type::Close});
    // Recording comes first, so that a frame that crashes the game is in the file.
    if (keepsake_) keepsake_->add_frame(input);
    transcript_.add_frame(input);
    tape_.record(input);
    if (options_.keeper != nullptr) options_.keeper->note_frame(tape_.world().high_scores, tape_.world().statistics);
}

}  // namespace whipcrack
