// The entities that rest although they are animated, or have a timer running. Just that much is done to them.
#pragma once

#include "engine/store/berth.hpp"

namespace whipcrack {

/// One that is stirred stays among them, and is passed over, until `drop_the_stirred`.
class Idlers {
public:
    void clear() { slots_.clear(); }
    void add(const Entity& entity, const Berths& berths) {
        const auto is_as_deep = [&](Slot slot) { return berths[slot].sorted_depth >= entity.sorted_depth; };
        slots_.insert(std::ranges::partition_point(slots_, is_as_deep), entity.slot);
    }

    /// Visits those that are left.
    template <class Action>
    [[gnu::always_inline]] void drop_the_stirred(Berths& berths, Action action) {
        slots_.erase_if([&, entities = berths.some(slots_)](Slot slot) {
            const Entity& entity = entities.at(slot);
            if (entity.rest == Rest::None) return true;
            action(entity);
            return false;
        });
    }

    void strike_poses(Berths& berths) {
        for (Entity& entity : berths.some(slots_))
            if (entity.rest != Rest::None) entity.drawn.image = entity.shown_image();
    }

    /// Each is animated once, by one of these or by `animate_the_rest`, which ends the round. This takes all that lie
    /// deeper, and those at the depth that pass a test.
    template <class Test>
    [[gnu::always_inline]] void animate_down_to(int depth, Berths& berths, Test is_due) {
        for (std::size_t at = animated_; at != slots_.size(); ++at) {
            Entity& entity = berths[slots_[at]];
            if (entity.rest == Rest::None) continue;
            if (entity.sorted_depth < depth) return;
            if (entity.sorted_depth == depth && !is_due(entity)) continue;
            entity.animate();
            std::swap(slots_[at], slots_[animated_++]);
        }
    }
    void animate_the_rest(Berths& berths) {
        for (Entity& entity : berths.some(std::span(slots_).subspan(std::exchange(animated_, 0))))
            if (entity.rest != Rest::None) entity.animate();
    }

    template <class Action>
    void each_roomy_list(Action action) {
        action(slots_);
    }

private:
    ForEachEntity<Slot> slots_;  ///< Deepest first.
    std::size_t animated_ = 0;   ///< So many of the first, in this round.
};

}  // namespace whipcrack
