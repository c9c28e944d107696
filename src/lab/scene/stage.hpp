// Playing a scene.
#pragma once

#include <memory>

#include "lab/scene/scene.hpp"

namespace whipcrack {

class Stage {
public:
    /// Both must outlive it.
    Stage(const Scene& scene, const Pack& pack);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// Moves on to the next seed that the scene accepts. Throws BadInput if none turns up.
    const Replay& next_take();

    /// Plays that take, and looks at the start and at each frame up to `last`.
    void play(int last, const Memories& memories, const std::function<void(int frame, const Sight&)>& look);

private:
    bool accepts(const Search& search);

    const Scene* scene_;
    Content content_;
    Replay take_;
    std::int64_t next_seed_;
    std::unique_ptr<World> world_;
    bool started_ = false;  ///< The world is at the start of the take.
};

}  // namespace whipcrack
