#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

#include "base/branchless.hpp"

namespace whipcrack {

/// A vector that never grows by itself. Unused room is never touched, even by a copy.
template <class Item, class Room>
class BoundedVector {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    BoundedVector() {}  // NOLINT(modernize-use-equals-default): the default would zero the room
    BoundedVector(const BoundedVector& other) { *this = other; }
    ~BoundedVector() = default;

    BoundedVector& operator=(const BoundedVector& other) {
        if (this == &other) return *this;
        room_.become_like(other.room_);
        size_ = other.size_;
        std::copy(other.begin(), other.end(), begin());
        return *this;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == room_.capacity(); }

    [[nodiscard]] Item* begin() { return room_.data(); }
    [[nodiscard]] Item* end() { return room_.data() + size_; }
    [[nodiscard]] const Item* begin() const { return room_.data(); }
    [[nodiscard]] const Item* end() const { return room_.data() + size_; }

    [[nodiscard]] std::span<const std::byte> unused() const {
        return std::as_bytes(std::span(end(), room_.capacity() - size_));
    }

    Item& operator[](std::size_t index) { return const_cast<Item&>(std::as_const(*this)[index]); }
    const Item& operator[](std::size_t index) const {
        assert(index < size_);
        return begin()[index];
    }

    Item& push_back(const Item& item) {
        assert(!full());
        return *std::construct_at(begin() + size_++, item);
    }
    /// With no branch to guess. There must be room for it either way.
    void push_back_if(bool wanted, const Item& item) {
        assert(!full());
        std::construct_at(end(), item);
        size_ += only_if(wanted, 1U);
    }
    Item pop_back() {
        assert(!empty());
        return begin()[--size_];
    }
    void clear() { size_ = 0; }
    /// New items hold anything.
    void resize(std::size_t size) {
        assert(size <= room_.capacity());
        size_ = static_cast<std::uint32_t>(size);
    }

    void insert(Item* before, const Item& item) {
        push_back(item);
        std::copy_backward(before, end() - 1, end());
        *before = item;
    }

    void erase(Item* item) {
        std::copy(item + 1, end(), item);
        --size_;
    }

    /// Asks about each item once, in order, and keeps the order of the rest.
    template <class Test>
    bool erase_if(Test test) {
        Item* const last = end();
        Item* kept = begin();
        while (kept != last && !test(*kept)) ++kept;
        if (kept == last) return false;
        for (const Item* item = kept + 1; item != last; ++item)
            if (!test(*item)) *kept++ = *item;
        size_ = static_cast<std::uint32_t>(kept - begin());
        return true;
    }

    /// The opposite, with no branch to guess.
    template <class Test>
    [[gnu::always_inline]] void keep_if(Test test) {
        Item* kept = begin();
        for (const Item item : *this) {
            *kept = item;
            kept += only_if(test(item), 1);
        }
        size_ = static_cast<std::uint32_t>(kept - begin());
    }

    /// As `erase_if`, in no order.
    template <class Test>
    [[gnu::always_inline]] void erase_unordered_if(Test test) {
        Item* const first = begin();
        for (Item* item = end(); item-- != first;)
            if (test(*item)) [[unlikely]]
                *item = pop_back();
    }

protected:
    std::uint32_t size_ = 0;
    Room room_;
};

template <class Item, std::size_t Capacity>
class InnerRoom {
public:
    InnerRoom() {}  // NOLINT(modernize-use-equals-default): the default would be deleted

    static constexpr std::size_t capacity() { return Capacity; }
    [[nodiscard]] Item* data() { return items_.data(); }
    [[nodiscard]] const Item* data() const { return items_.data(); }
    void become_like(const InnerRoom& /*other*/) {}

private:
    union {
        std::array<Item, Capacity> items_;
    };
};

/// With its room inside it, it needs no heap.
template <class Item, std::size_t Capacity>
using FixedVector = BoundedVector<Item, InnerRoom<Item, Capacity>>;

}  // namespace whipcrack
