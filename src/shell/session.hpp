// One run of the game: a world, what it reads, and how far it has got.
#pragma once

#include <memory>

#include "formats/replay.hpp"
#include "game/game.hpp"

namespace whipcrack {

class Session {
public:
    /// Starts as `opening` says; its input is not used. The pack must outlive the session.
    Session(const Pack& pack, const Replay& opening);
    /// A copy is a save state.
    Session(const Session& other);
    Session& operator=(const Session& other);
    ~Session();

    /// Plays one frame. The first time that the world runs out of room, this warns of it.
    void advance(Input input);

    const World& world() const { return *world_; }
    /// The frame last played: -1 at the start.
    int frame() const { return frame_; }
    bool has_quit() const { return quit_; }

private:
    void take_stock();

    std::shared_ptr<const Content> content_;
    std::unique_ptr<World> world_;
    int frame_ = -1;
    bool quit_ = false;
    bool overflowed_ = false;
};

}  // namespace whipcrack
