// A run as it is played or watched: keys go onto its tape, and the tape into its files and the save.
#pragma once

#include <span>

#include "shell/keyboard.hpp"
#include "shell/run/tape.hpp"
#include "shell/run/transcript.hpp"

namespace whipcrack {

class ProgressKeeper;

struct LiveOptions {
    bool playback = false;  ///< Take the input from the replay, not from the keys.
    std::optional<std::filesystem::path> record_to;
    std::optional<std::filesystem::path> digest_to;
    ProgressKeeper* keeper = nullptr;  ///< It must outlive the game.
    bool welcome = true;               ///< Unless it is a playback, begin with the list of keys.
    /// Names a file for one more recording, once the player has a hand in the run. It may throw BadInput.
    std::function<std::filesystem::path()> keepsake;
};

class LiveGame {
public:
    /// Checks that the files can be written, but leaves them alone until the first frame. Unless it is a playback, the
    /// player takes over at the replay's end. The pack must outlive this.
    LiveGame(const Pack& pack, Replay replay, LiveOptions options);

    /// `key` is as for Keyboard. A key that the game has no code for has no `button`.
    void press(int key, std::optional<Button> button);
    void release(int key) { keyboard_.release(key); }
    /// The mouse is over this pixel of the screen, or off its edge. Its buttons are keys.
    void point_at(int x, int y);
    void lose_focus() { keyboard_.release_all(); }
    void close() { closing_ = true; }

    /// Plays a frame. The sounds last until the next call.
    std::span<const SoundEvent> tick();

    /// Unless it is watching, the next frame replaces all that lies ahead.
    void seek(int frame);
    void switch_button(int frame, Button button);
    void set_watching(bool watching);
    /// The run has had help, so it sets no more records.
    void stop_counting();

    /// Nothing has been played or recorded yet.
    bool is_at_welcome() const { return stage_ == Stage::Welcome; }
    bool is_watching() const { return watching_; }
    bool is_over() const { return stage_ == Stage::Over; }
    bool counts() const;
    /// Whether a file stopped short of the run's end. The user has been told why.
    bool lost_output() const { return transcript_.lost_output(); }
    const Tape& tape() const { return tape_; }
    const Setup& setup() const { return tape_.replay().setup; }

private:
    enum class Stage : std::uint8_t { Welcome, Starting, Playing, Over };

    std::span<const SoundEvent> advance();
    void rewrite_files();
    void watch_frame();
    void play_frame();

    const Pack& pack_;
    LiveOptions options_;
    Tape tape_;
    Keyboard keyboard_;
    std::optional<InputEvent> mouse_move_;  ///< The last since the frame before.
    Transcript transcript_;
    std::optional<Transcript> keepsake_;
    Stage stage_;
    bool watching_;
    bool closing_ = false;
};

}  // namespace whipcrack
