#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace whipcrack {

/// A vector with its room inside it, so that a World needs no heap. Unused room is never touched, even by a copy.
template <class Item, std::size_t Capacity>
class FixedVector {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    FixedVector() {}  // NOLINT(modernize-use-equals-default): the default would be deleted
    FixedVector(const FixedVector& other) { *this = other; }
    ~FixedVector() = default;

    FixedVector& operator=(const FixedVector& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        std::copy(other.begin(), other.end(), begin());
        return *this;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    [[nodiscard]] Item* begin() { return items_.data(); }
    [[nodiscard]] Item* end() { return items_.data() + size_; }
    [[nodiscard]] const Item* begin() const { return items_.data(); }
    [[nodiscard]] const Item* end() const { return items_.data() + size_; }

    [[nodiscard]] std::span<const std::byte> unused() const {
        return std::as_bytes(std::span(end(), Capacity - size_));
    }

    Item& operator[](std::size_t index) { return const_cast<Item&>(std::as_const(*this)[index]); }
    const Item& operator[](std::size_t index) const {
        assert(index < size_);
        if constexpr (std::has_single_bit(sizeof(Item))) return begin()[index];
        // GCC multiplies 32 bits in one instruction, and 64 in three.
        const auto offset = static_cast<std::uint32_t>(index) * std::uint32_t{sizeof(Item)};
        return *reinterpret_cast<const Item*>(reinterpret_cast<const std::byte*>(begin()) + offset);
    }

    Item& push_back(const Item& item) {
        assert(!full());
        return *std::construct_at(begin() + size_++, item);
    }
    /// With no branch to guess. There must be room for it either way.
    void push_back_if(bool wanted, const Item& item) {
        assert(!full());
        std::construct_at(end(), item);
        size_ += wanted ? 1 : 0;
    }
    Item pop_back() {
        assert(!empty());
        return items_[--size_];
    }
    void clear() { size_ = 0; }
    /// New items hold anything.
    void resize(std::size_t size) {
        assert(size <= Capacity);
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
            if (const Item copy = *item; !test(copy)) *kept++ = copy;
        size_ = static_cast<std::uint32_t>(kept - begin());
        return true;
    }

private:
    std::uint32_t size_ = 0;
    union {
        std::array<Item, Capacity> items_;
    };
};

}  // namespace whipcrack
