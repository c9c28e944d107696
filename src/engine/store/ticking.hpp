// The timers that run in a frame.
#pragma once

#include "base/fixed_vector.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

struct Ticking {
    Timers timers;  ///< Those that anyone has running.
    KindSet kinds;
    /// None is about to end, and all who have any are in `holders`. So it does not matter in what order they go.
    bool is_quiet = true;
    FixedVector<Entity*, 64> holders;

    void expect(const Entity& entity) {
        timers.include(entity.timers);
        kinds.add(entity.kind);
    }

    [[gnu::always_inline]] void note(Entity& entity) {
        if (!entity.timers.any_runs()) [[likely]]
            return;
        expect(entity);
        if (holders.full() || entity.timers.any_is_about_to_end()) is_quiet = false;
        else holders.push_back(&entity);
    }
};

}  // namespace whipcrack
