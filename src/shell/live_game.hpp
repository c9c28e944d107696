// Everything about `play` that needs no particular platform. A front end feeds it keys and time, and shows it.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "formats/files.hpp"
#include "formats/replay.hpp"
#include "shell/keyboard.hpp"
#include "shell/recorder.hpp"
#include "shell/session.hpp"

namespace whipcrack {

struct LiveOptions {
    bool playback = false;  ///< Take the input from the replay, not from the keys.
    std::optional<std::filesystem::path> record_to;
    std::optional<std::filesystem::path> digest_to;
};

class LiveGame {
public:
    /// Checks that the files can be written, but leaves them alone until the first frame. The pack must outlive this.
    LiveGame(const Pack& pack, Replay replay, LiveOptions options);

    /// `key` is as for Keyboard. A key that the game has no code for has no `button`.
    void press(int key, std::optional<Button> button);
    void release(int key) { keyboard_.release(key); }
    void lose_focus() { keyboard_.release_all(); }
    void close() { closing_ = true; }

    /// Call it thirty times a second. The sounds last until the next call.
    std::span<const SoundEvent> tick();
    void draw(Picture& screen) const;

    bool is_over() const { return stage_ == Stage::Over; }
    /// Whether a file stopped short of the run's end. The user has been told why.
    bool lost_output() const { return lost_output_; }
    const Pack& pack() const { return pack_; }
    const Settings& settings() const { return replay_.setup.settings; }

private:
    enum class Stage : std::uint8_t { Welcome, Starting, Playing, Over };

    void begin();
    void play_frame(Input input);
    std::string digest() const;
    template <class Output, class Write>
    void write_or_give_up(std::optional<Output>& output, Write write);

    const Pack& pack_;
    Replay replay_;
    LiveOptions options_;
    Session session_;
    Keyboard keyboard_;
    std::optional<Recorder> recorder_;
    std::optional<GrowingFile> digest_file_;
    Stage stage_;
    bool closing_ = false;
    bool lost_output_ = false;
};

}  // namespace whipcrack
