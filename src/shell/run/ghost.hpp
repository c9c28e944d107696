// Another run's player, shown faintly in the same caves at the same time into the level.
#pragma once

#include <map>

#include "formats/replay/replay.hpp"
#include "game/world/world.hpp"
#include "media/draw/canvas.hpp"

namespace whipcrack {

class GhostRunner {
public:
    /// Takes each level of the replay that it has no track for yet.
    void learn(const Pack& pack, const Replay& replay);
    /// Searches for a quick way through the level that has just begun, unless it has one. That takes a moment.
    void learn_from_machine(const World& world, const Content& content);

    /// It draws nothing in caves that it has not been through.
    void draw(const World& world, Canvas& canvas) const;

private:
    struct Stride {
        Pose pose;
        bool mirrored = false;
    };
    using Track = std::vector<Stride>;

    static void note(const World& world, Track& track);

    std::map<std::string, Track> tracks_;  ///< By what tells one level's caves from another's.
};

}  // namespace whipcrack
