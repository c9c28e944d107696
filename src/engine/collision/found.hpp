#pragma once

#include "engine/store/waking_set.hpp"

namespace whipcrack {

/// What a query found, or null. It serves as a pointer, and stirs the entity only when that could be changed through
/// it.
class Found {
public:
    // NOLINTBEGIN(google-explicit-constructor)
    Found(std::nullptr_t) {}
    Found(Entity* entity, WakingSet& set) : entity_(entity), set_(&set) {}

    operator const Entity*() const { return entity_; }
    operator Entity*() const { return entity_ != nullptr ? &**this : nullptr; }
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return entity_ != nullptr; }
    bool operator==(std::nullptr_t) const { return entity_ == nullptr; }

    Entity& operator*() const {
        set_->stir(*entity_);
        return *entity_;
    }
    Entity* operator->() const { return &**this; }

private:
    Entity* entity_ = nullptr;
    WakingSet* set_ = nullptr;
};

}  // namespace whipcrack
