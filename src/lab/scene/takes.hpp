// Playing a scene, with one seed after another.
#pragma once

#include <memory>

#include "lab/scene/scene.hpp"
#include "session/session.hpp"

namespace whipcrack {

/// Why the scene cannot be played with this pack, or nothing.
std::optional<std::string> unmet_need(const Scene& scene, const Pack& pack);

class Takes {
public:
    /// Both must outlive it. Throws BadInput if the scene needs another pack.
    Takes(const Scene& scene, const Pack& pack);

    /// With the scene's own chunks.
    [[nodiscard]] const Pack& pack() const { return *content_->pack; }

    /// Moves on to the next seed that the scene accepts. Throws BadInput if none turns up.
    const Replay& next();

    /// Plays that take, and looks at the start and at each frame up to `last`.
    void play(int last, const Memories& memories, const std::function<void(int frame, const Sight&)>& look);

private:
    void start_take();
    bool accepts(const Search& search);

    const Scene* scene_;
    std::unique_ptr<const Pack> own_pack_;  ///< Null unless the scene has chunks.
    std::shared_ptr<const Content> content_;
    Replay take_;
    std::int64_t next_seed_;
    std::optional<Session> session_;
    bool started_ = false;  ///< The world is at the start of the take.
};

}  // namespace whipcrack
