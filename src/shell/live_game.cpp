#include "shell/live_game.hpp"

#include <algorithm>
#include <utility>

#include "content/bad_input.hpp"
#include "formats/digest.hpp"
#include "game/world.hpp"
#include "media/render.hpp"
#include "shell/progress_keeper.hpp"
#include "shell/warn.hpp"
#include "shell/welcome.hpp"

namespace whipcrack {
namespace {

bool steers(const KeyBindings& keys, Button button) {
    return std::ranges::any_of(std::array{Action::Up, Action::Down, Action::Left, Action::Right, Action::Run},
                               [&](Action action) { return keys[static_cast<std::size_t>(action)] == button; });
}

}  // namespace

LiveGame::LiveGame(const Pack& pack, Replay replay, LiveOptions options)
    : pack_(pack),
      replay_(std::move(replay)),
      options_(std::move(options)),
      session_(pack, replay_),
      stage_(options_.playback ? Stage::Starting : Stage::Welcome) {
    replay_.pack = PackStamp{pack.name, pack.hash};
    if (options_.record_to) GrowingFile::check(*options_.record_to);
    if (options_.digest_to) GrowingFile::check(*options_.digest_to);
}

void LiveGame::press(int key, std::optional<Button> button) {
    if (options_.playback) {
        if (button == key::escape) close();
        return;
    }
    // A click on the welcome may be only to bring the window forward.
    if (stage_ == Stage::Welcome && button && *button < key::first) return;
    // The key that ends the welcome may set the player walking, but must not pause the game or cost him a bomb.
    const bool ends_welcome = stage_ == Stage::Welcome;
    if (ends_welcome) stage_ = Stage::Starting;
    if (button && (!ends_welcome || steers(replay_.setup.keys, *button))) keyboard_.press(key, *button);
}

void LiveGame::point_at(int x, int y) {
    // A replay has the mouse in the pixels of the original's window, whatever the size of ours.
    mouse_move_ = {InputEvent::Type::MouseTo, 0, x * settings().scale, y * settings().scale};
}

void LiveGame::note_full_screen(bool full_screen) {  // NOLINT(readability-make-member-function-const)
    if (options_.keeper != nullptr) options_.keeper->note_full_screen(full_screen);
}

std::span<const SoundEvent> LiveGame::tick() {
    const auto heard = advance();
    if (options_.keeper != nullptr && is_over()) options_.keeper->flush();
    return heard;
}

std::span<const SoundEvent> LiveGame::advance() {
    const bool replay_ended = options_.playback && session_.frame() + 1 >= replay_.frames;
    if (stage_ == Stage::Starting && !closing_) {
        begin();
    } else if (stage_ != Stage::Playing) {
        if (closing_) stage_ = Stage::Over;
        return {};
    } else if (replay_ended || (options_.playback && closing_)) {
        stage_ = Stage::Over;
        return {};
    } else if (options_.playback) {
        play_frame(replay_.input.at(session_.frame() + 1));
    } else {
        play_frame(take_input());
        const World& world = session_.world();
        if (options_.keeper != nullptr) options_.keeper->note_frame(world.high_scores, world.statistics);
    }
    if (closing_ || session_.has_quit()) stage_ = Stage::Over;
    return sounds(session_.world());
}

void LiveGame::draw(Picture& screen) const {
    if (stage_ == Stage::Welcome) draw_welcome(pack_, screen, replay_.setup.keys);
    else render(session_.world(), pack_, screen);
}

void LiveGame::begin() {
    if (options_.digest_to) digest_file_.emplace(*options_.digest_to, digest());
    if (options_.record_to) recorder_.emplace(*options_.record_to, replay_);
    stage_ = Stage::Playing;
}

std::vector<InputEvent> LiveGame::take_input() {
    std::vector<InputEvent> input = keyboard_.take_frame();
    if (const auto move = std::exchange(mouse_move_, std::nullopt)) input.insert(input.begin(), *move);
    if (closing_) input.push_back({InputEvent::Type::Close});
    return input;
}

/// A full disk is no reason to end somebody's run.
template <class Output, class Write>
void LiveGame::write_or_give_up(std::optional<Output>& output, Write write) {
    try {
        if (output) write(*output);
    } catch (const BadInput& error) {
        warn(fmt::format("{}; the file ends here, and the game goes on", error.what()));
        output.reset();
        lost_output_ = true;
    }
}

void LiveGame::play_frame(Input input) {
    // Recording comes first, so that a frame that crashes the game is in the file.
    write_or_give_up(recorder_, [&](Recorder& recorder) { recorder.add_frame(input); });
    session_.advance(input);
    write_or_give_up(digest_file_, [&](GrowingFile& file) { file.append(digest()); });
}

std::string LiveGame::digest() const { return digest_line(session_.world(), session_.frame()) + '\n'; }

}  // namespace whipcrack
