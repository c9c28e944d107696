// Pictures between two frames, for displays that show more than thirty a second.
#pragma once

#include <memory>
#include <vector>

#include "content/pack.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

struct World;

class Smoother {
public:
    Smoother();
    Smoother(const Smoother&) = delete;
    Smoother& operator=(const Smoother&) = delete;
    ~Smoother();

    /// Call it before each frame is played.
    void note_before(const World& world);
    /// A copy of the world to draw, with its view and poses `between` 0 and 1 of the way from the frame before.
    const World& blend(const World& world, double between);

private:
    struct Earlier {
        std::uint32_t serial = 0;
        Pose pose;
    };

    std::vector<Earlier> poses_;  ///< By serial.
    int view_x_ = 0;
    int view_y_ = 0;
    std::unique_ptr<World> blended_;
};

}  // namespace whipcrack
