// Everything about `play` that needs no particular platform. A front end feeds it keys and time, and shows it.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "formats/files.hpp"
#include "formats/replay.hpp"
#include "shell/keyboard.hpp"
#include "shell/recorder.hpp"
#include "shell/session.hpp"

namespace whipcrack {

class ProgressKeeper;

struct LiveOptions {
    bool playback = false;  ///< Take the input from the replay, not from the keys.
    std::optional<std::filesystem::path> record_to;
    std::optional<std::filesystem::path> digest_to;
    ProgressKeeper* keeper = nullptr;  ///< It must outlive the game.
};

class LiveGame {
public:
    /// Checks that the files can be written, but leaves them alone until the first frame. The pack must outlive this.
    LiveGame(const Pack& pack, Replay replay, LiveOptions options);

    /// `key` is as for Keyboard. A key that the game has no code for has no `button`.
    void press(int key, std::optional<Button> button);
    void release(int key) { keyboard_.release(key); }
    /// The mouse is over this pixel of the screen, or off its edge. Its buttons are keys.
    void point_at(int x, int y);
    /// The player has switched it, and will want it so next time.
    void note_full_screen(bool full_screen);
    void lose_focus() { keyboard_.release_all(); }
    void close() { closing_ = true; }

    /// Call it thirty times a second. The sounds last until the next call.
    std::span<const SoundEvent> tick();
    void draw(Picture& screen) const;

    /// Nothing has been played or recorded yet.
    bool is_at_welcome() const { return stage_ == Stage::Welcome; }
    bool is_over() const { return stage_ == Stage::Over; }
    /// Whether a file stopped short of the run's end. The user has been told why.
    bool lost_output() const { return lost_output_; }
    const Pack& pack() const { return pack_; }
    const Settings& settings() const { return replay_.setup.settings; }

private:
    enum class Stage : std::uint8_t { Welcome, Starting, Playing, Over };

    std::span<const SoundEvent> advance();
    void begin();
    std::vector<InputEvent> take_input();
    void play_frame(Input input);
    std::string digest() const;
    template <class Output, class Write>
    void write_or_give_up(std::optional<Output>& output, Write write);

    const Pack& pack_;
    Replay replay_;
    LiveOptions options_;
    Session session_;
    Keyboard keyboard_;
    std::optional<InputEvent> mouse_move_;  ///< The last since the frame before.
    std::optional<Recorder> recorder_;
    std::optional<GrowingFile> digest_file_;
    Stage stage_;
    bool closing_ = false;
    bool lost_output_ = false;
};

}  // namespace whipcrack
