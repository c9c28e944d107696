#pragma once

#include <iterator>

#include "engine/store/entity.hpp"

namespace whipcrack {

/// Walks one list, which may change meanwhile. It stops at the list's starting length, except that skipping what
/// is no longer active can carry it on to a newcomer. Unless it only `Peeks`, it stirs whoever it gives.
template <class State, class Entities, bool Peeks>
class WalkThrough {
public:
    WalkThrough(Entities& entities, ListName list)
        : entities_(&entities), list_(list), end_(entities.list(list).count), changes_(entities.changes()) {}

    [[gnu::always_inline]] WalkThrough begin() {
        ++*this;
        return *this;
    }
    static std::default_sentinel_t end() { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return at_ == nullptr; }
    State& operator*() const {
        assert(sizeof(State) <= at_->words * alignof(Entity));
        if (!Peeks) entities_->stir(*at_);
        return static_cast<State&>(*at_);
    }

    [[gnu::always_inline]] WalkThrough& operator++() {
        if (passed_ >= end_) {
            at_ = nullptr;
            return *this;
        }
        Slot slot = no_slot;
        if (at_ == nullptr) {
            slot = entities_->list(list_).head;
        } else if (changes_ == entities_->changes()) [[likely]] {
            slot = at_->next_in_list[list_.link];
        } else {
            changes_ = entities_->changes();
            slot = slot_after(*entities_, list_, passed_);
        }
        for (; slot != no_slot; slot = at_->next_in_list[list_.link]) {
            ++passed_;
            at_ = &entities_->berths_[slot];
            if (at_->active()) [[likely]]
                return *this;
        }
        at_ = nullptr;
        return *this;
    }

private:
    [[gnu::noinline]] static Slot slot_after(const Entities& entities, ListName list, std::uint32_t count) {
        Slot slot = entities.list(list).head;
        for (; count > 0 && slot != no_slot; --count) slot = entities[slot].next_in_list[list.link];
        return slot;
    }

    Entities* entities_;
    Entity* at_ = nullptr;
    ListName list_;
    std::uint32_t passed_ = 0;
    std::uint32_t end_;
    std::uint32_t changes_;
};

}  // namespace whipcrack
