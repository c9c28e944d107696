// What is to be drawn, by depth. A screen has few depths, and the next has mostly the same, so that spares sorting.
#pragma once

#include <vector>

#include "content/rooms.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

class DepthLayers {
public:
    struct Actor {
        Rank rank;
        const Entity* entity;
    };

    /// Its parts are drawn in this order.
    struct Layer {
        int depth = 0;
        std::vector<Actor> actors;
        int terrain_group = -1;
        std::vector<const Decal*> decals;
    };

    [[gnu::always_inline]] Layer& at(int depth) {
        std::size_t& hint = hints_[static_cast<unsigned>(depth) % hints_.size()];
        if (hint >= layers_.size() || layers_[hint].depth != depth) [[unlikely]]
            hint = find_or_add(depth);
        return layers_[hint];
    }

    /// Visits them deepest first, with their actors in order, and leaves them with no actor or decal.
    template <class Action>
    void drain(Action action) {
        for (Layer& layer : layers_) {
            if (layer.actors.size() > 1) std::ranges::sort(layer.actors, {}, &Actor::rank);
            action(std::as_const(layer));
            layer.actors.clear();
            layer.decals.clear();
        }
    }

private:
    [[gnu::noinline]] std::size_t find_or_add(int depth) {
        auto place = std::ranges::lower_bound(layers_, depth, std::greater{}, &Layer::depth);
        if (place == layers_.end() || place->depth != depth) place = layers_.insert(place, {.depth = depth});
        return static_cast<std::size_t>(place - layers_.begin());
    }

    std::vector<Layer> layers_;
    std::array<std::size_t, 256> hints_{};  ///< Where a depth was last found.
};

}  // namespace whipcrack
