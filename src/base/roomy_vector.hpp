#pragma once

#include "base/fixed_vector.hpp"

namespace whipcrack {

/// Room on the heap for some multiple of `Least` items.
template <class Item, std::size_t Least>
class OuterRoom {
public:
    OuterRoom() { renew(Least); }

    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] Item* data() const { return items_.get(); }
    void become_like(const OuterRoom& other) {
        if (capacity_ != other.capacity_) renew(other.capacity_);
    }

    /// Gives the old room.
    auto renew(std::size_t capacity) {
        auto old = std::exchange(items_, Items(static_cast<Item*>(::operator new(capacity * sizeof(Item)))));
        capacity_ = static_cast<std::uint32_t>(capacity);
        return old;
    }

private:
    struct Release {
        void operator()(Item* items) const { ::operator delete(items); }
    };
    using Items = std::unique_ptr<Item, Release>;

    std::uint32_t capacity_ = 0;
    Items items_;
};

/// A vector whose items move only when it is given other room. A copy has as much room as its original.
template <class Item, std::size_t Least>
class RoomyVector : public BoundedVector<Item, OuterRoom<Item, Least>> {
public:
    /// How many times `Least` it has room for.
    [[nodiscard]] std::size_t scale() const { return this->room_.capacity() / Least; }

    /// Its items must fit.
    void set_scale(std::size_t times) {
        if (times == scale()) return;
        assert(this->size() <= times * Least);
        const auto old = this->room_.renew(times * Least);
        std::copy_n(old.get(), this->size(), this->begin());
    }
};

}  // namespace whipcrack
