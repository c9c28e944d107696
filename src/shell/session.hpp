// One run of the game: a world, what it reads, and how far it has got.
#pragma once

#include <memory>

#include "content/bad_input.hpp"
#include "formats/replay.hpp"
#include "game/file_use.hpp"
#include "game/game.hpp"

namespace whipcrack {

/// The run has met what cannot be played as the original does. All frames before `frame` are right.
class RunStopped : public BadInput {
public:
    RunStopped(int at, const std::string& reason);

    int frame;
};

class Session {
public:
    /// Starts as `opening` says; its input is not used. The pack must outlive the session. May throw
    /// RunStopped for frame -1.
    Session(const Pack& pack, const Replay& opening);
    /// A copy is a save state.
    Session(const Session& other);
    Session& operator=(const Session& other);
    ~Session();

    /// Plays one frame. If that cannot be done exactly, this throws RunStopped, now and on every later call. The
    /// world is then fit only to be looked at, or to be replaced by an earlier copy.
    void advance(Input input);

    const World& world() const { return *world_; }
    /// The frame last played: -1 at the start.
    int frame() const { return frame_; }
    bool has_quit() const;
    /// The latest win so far.
    std::optional<Win> win() const { return summary(*world_).win; }

    /// It differs from an earlier copy whenever `files_needed` may.
    const FileUse& file_use() const { return file_use_; }
    /// All that a recording of the frames so far must hold.
    GameFiles files_needed() const { return whipcrack::files_needed(file_use_, content_->files); }

private:
    void throw_if_stopped(int frame) const;

    std::shared_ptr<const Content> content_;
    std::unique_ptr<World> world_;
    FileUse file_use_;
    int frame_ = -1;
};

}  // namespace whipcrack
