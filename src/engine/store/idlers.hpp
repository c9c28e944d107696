// The entities that rest although they are animated or have a timer running, or whose vigil may need either pass.
#pragma once

#include "engine/store/berth.hpp"

namespace whipcrack {

/// One that is stirred stays among them, and is passed over, until `drop_the_stirred`.
class Idlers {
public:
    void clear() { slots_.clear(); }
    void add(const Entity& entity) { slots_.push_back(entity.slot); }

    /// Visits those that are left.
    template <class Action>
    [[gnu::always_inline]] void drop_the_stirred(Berths& berths, Action action) {
        slots_.erase_unordered_if([&, entities = berths.some(slots_)](Slot slot) {
            Entity& entity = entities.at(slot);
            if (entity.rest == Rest::None) return true;
            action(entity);
            return false;
        });
    }

    template <class Action>
    [[gnu::always_inline]] void each(Berths& berths, Action action) {
        for (Entity& entity : berths.some(slots_))
            if (entity.rest != Rest::None) action(entity);
    }

    template <class Action>
    void each_roomy_list(Action action) {
        action(slots_);
    }

private:
    ForEachEntity<Slot> slots_;
};

}  // namespace whipcrack
