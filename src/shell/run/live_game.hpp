// A run as it is played or watched: keys go onto its tape, and the tape into its files and the save.
#pragma once

#include <span>

#include "session/tape.hpp"
#include "shell/input/keyboard.hpp"
#include "shell/run/earnings.hpp"
#include "shell/run/keepsake.hpp"
#include "shell/run/transcript.hpp"

namespace whipcrack {

class ProgressKeeper;

struct LiveOptions {
    /// When the transcript turns to this run. It always does once the player adds a frame in a level, or changes one.
    enum class Claim : std::uint8_t {
        AtStart,
        AsSequel,  ///< At the start, as one that may be an earlier part of the run before.
        Later,
    };

    bool playback = false;             ///< Take the input from the replay, not from the keys.
    Transcript* transcript = nullptr;  ///< It and the keeper must outlive the game.
    Claim claim = Claim::AtStart;
    ProgressKeeper* keeper = nullptr;
    bool welcome = true;  ///< Unless it is a playback, begin with the list of keys.
    /// For one more recording, once the player has a hand in the run.
    Keepsake::FileMaker keepsake;
    /// Those that he can go on to, besides the replay's own.
    GameFiles other_levels;
};

class LiveGame {
public:
    /// It leaves the files alone until the first tick. Unless it is a playback, the player takes over at the replay's
    /// end. The pack must outlive this. Throws RunStopped if the replay cannot be played.
    LiveGame(const Pack& pack, Replay replay, LiveOptions options);

    /// `key` is as for Keyboard. A key that the game has no code for has no `button`.
    void press(int key, std::optional<Button> button);
    void release(int key) { keyboard_.release(key); }
    /// The mouse is over this pixel of the screen, or off its edge. Its buttons are keys.
    void point_at(int x, int y);
    void lose_focus() { keyboard_.release_all(); }
    /// The keys that are held in the other game count as held here.
    void take_keys_from(const LiveGame& other);
    void close() { closing_ = true; }
    /// The program ends now.
    void finish();

    /// Plays a frame. The sounds last until the next call. If it throws RunStopped, the run and its files are as they
    /// were before that frame.
    std::span<const SoundEvent> tick();

    /// Unless it is watching, the next frame replaces all that lies ahead.
    void seek(int frame);
    enum class Author : std::uint8_t { Player, File };
    /// As `Tape::change`.
    void change(int from_frame, Timeline input, int frames, Author author);
    /// The frames that the player adds from now on have had this help, so the run stops counting.
    void note_help(Tool tool);
    void mark(Tool tool) { tape_.mark(tool); }
    void set_watching(bool watching);
    /// The run has had help, so it sets no more records.
    void stop_counting();

    /// Nothing has been played or recorded yet.
    bool is_at_welcome() const { return stage_ == Stage::Welcome; }
    bool is_watching() const { return watching_; }
    bool is_over() const { return stage_ == Stage::Over; }
    bool counts() const;
    /// Whether the transcript holds this run.
    bool is_transcribed() const;
    const Tape& tape() const { return tape_; }
    const Setup& setup() const { return tape_.replay().setup; }
    const GameFiles& other_levels() const { return options_.other_levels; }

private:
    enum class Stage : std::uint8_t { Welcome, Starting, Playing, Over };

    std::span<const SoundEvent> advance();
    void begin();
    void watch_frame();
    void play_frame();
    void branch_here();
    void reach_for_other_levels();
    std::vector<InputEvent> take_input();
    /// Gives the transcript the tape's first `frames`, whichever run it had.
    void transcribe(int frames);

    LiveOptions options_;
    Tape tape_;
    Keyboard keyboard_;
    std::optional<InputEvent> mouse_move_;  ///< The last since the frame before.
    std::optional<Transcript::Ticket> ticket_;
    Keepsake keepsake_;
    Earnings earnings_;
    std::vector<Tool> help_;
    Stage stage_;
    bool watching_;
    bool closing_ = false;
    bool has_changed_ = false;
    bool has_played_ = false;  ///< The player has added a frame.
};

}  // namespace whipcrack
