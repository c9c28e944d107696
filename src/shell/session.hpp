// One run of the game: a world, what it reads, and how far it has got.
#pragma once

#include <memory>

#include "formats/replay.hpp"
#include "game/file_use.hpp"
#include "game/game.hpp"
#include "game/packed_world.hpp"
#include "game/run_stopped.hpp"

namespace whipcrack {

class Session {
public:
    /// Starts as `opening` says; its input is not used. The pack must outlive the session. May throw
    /// RunStopped for frame -1.
    Session(const Pack& pack, const Replay& opening);
    /// A copy is a save state. A new one is small until its world is first played or looked at.
    Session(const Session& other);
    Session& operator=(const Session& other);
    ~Session();

    /// Plays one frame. If that cannot be done exactly, this throws RunStopped, now and on every later call. The
    /// world is then fit only to be looked at, or to be replaced by an earlier copy.
    void advance(Input input);

    const World& world() const { return unpacked(); }
    /// The frame last played: -1 at the start.
    int frame() const { return frame_; }
    bool has_quit() const;
    /// The latest win so far.
    std::optional<Win> win() const { return summary(world()).win; }

    /// It differs from an earlier copy whenever `files_needed` may.
    const FileUse& file_use() const { return file_use_; }
    /// All that a recording of the frames so far must hold.
    GameFiles files_needed() const { return whipcrack::files_needed(file_use_, content_->files); }

private:
    World& unpacked() const;

    std::shared_ptr<const Content> content_;
    // One of these is null.
    mutable std::unique_ptr<World> world_;
    mutable std::shared_ptr<const PackedWorld> packed_;
    FileUse file_use_;
    int frame_ = -1;
};

}  // namespace whipcrack
