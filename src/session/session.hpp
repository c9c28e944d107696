// One run of the game: a world, what it reads, and the input that brought it where it is.
// Players, agents and scenes all play through this.
#pragma once

#include <memory>

#include "formats/replay/replay.hpp"
#include "game/game.hpp"
#include "game/world/file_use.hpp"
#include "game/world/packed_world.hpp"
#include "game/world/run_stopped.hpp"
#include "session/input_log.hpp"

namespace whipcrack {

/// It keeps the pack alive.
std::shared_ptr<const Content> shared_content(std::shared_ptr<const Pack> pack, GameFiles files = {});

class Session {
public:
    /// Starting may throw RunStopped for frame -1.
    Session(std::shared_ptr<const Content> content, Setup setup);
    /// As `opening` says; its input is not used. The pack must outlive the session.
    Session(const Pack& pack, const Replay& opening);
    /// A copy is a save state. A new one is small until its world is first played or looked at.
    Session(const Session& other, WorldPacking packing = WorldPacking::Small);
    Session& operator=(const Session& other);
    ~Session();

    /// Starts afresh, in the same memory.
    void restart(std::shared_ptr<const Content> content, Setup setup);

    /// Plays one frame. If that cannot be done exactly, this throws RunStopped, now and on every later call. The
    /// world is then fit only to be looked at, or to be replaced by an earlier copy.
    void advance(Input input);
    /// Plays a replay's input from the next frame, until `frames` have been played in all or the game quits.
    void follow(const Timeline& input, int frames);
    /// Makes the world what it was before the frame that stopped it, by playing the run again. It stays stopped.
    void take_back_stop();
    /// Null unless it has stopped.
    const RunStopped* stop() const { return stop_.get(); }

    const World& world() const { return world_ ? *world_ : unpacked(); }
    bool is_packed() const { return !world_; }
    /// The frame last played: -1 at the start.
    int frame() const { return frame_; }
    int frames_played() const { return frame_ + 1; }
    bool has_quit() const;
    const Setup& setup() const { return *setup_; }
    std::shared_ptr<const Pack> pack() const { return {content_, content_->pack}; }
    /// The run so far, with all the files in reach. Throws BadInput if it is too long for a replay.
    Replay replay() const;
    /// The latest win so far.
    std::optional<Win> win() const { return summary(world()).win; }

    /// It differs from an earlier copy whenever `files_needed` may.
    const FileUse& file_use() const { return file_use_; }
    /// All that a recording of the frames so far must hold.
    GameFiles files_needed() const { return whipcrack::files_needed(file_use_, content_->files); }

private:
    void become(const Session& other, WorldPacking packing);
    World& unpacked() const;

    std::shared_ptr<const Content> content_;
    std::shared_ptr<const Setup> setup_;
    // One of these is null.
    mutable std::unique_ptr<World> world_;
    mutable std::shared_ptr<const PackedWorld> packed_;
    InputLog log_;
    std::shared_ptr<const RunStopped> stop_;
    FileUse file_use_;
    int frame_ = -1;
};

}  // namespace whipcrack
