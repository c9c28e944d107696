// Solid blocks that never move, kept by cell, so that asking about a place costs a few bit tests.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/box.hpp"
#include "engine/entity.hpp"
#include "engine/fixed_vector.hpp"

namespace whipcrack {

inline constexpr int cell_size = 16;

/// Both ends are included, and are from 0 to 63.
constexpr std::uint64_t bits_between(int lowest, int highest) {
    return (std::uint64_t{2} << highest) - (std::uint64_t{1} << lowest);
}

/// One bit for each cell of a grid that covers the largest room.
class Cells {
public:
    static constexpr int side = 64;

    /// The rows that some pixels lie in, and their columns as bits.
    struct Span {
        int top = 0;
        int bottom = -1;
        std::uint64_t columns = 0;
    };

    /// On the grid, with its corners in order.
    static constexpr bool is_plain(const Box& pixels) {
        const int all = pixels.left | pixels.top | pixels.right | pixels.bottom | (pixels.right - pixels.left) |
                        (pixels.bottom - pixels.top);
        return static_cast<unsigned>(all) < side * cell_size;
    }

    [[gnu::always_inline]] static constexpr Span span_of(const Box& pixels) {
        if (is_plain(pixels)) [[likely]]
            return nearest_span(pixels);
        const int left = std::max(pixels.left >> 4, 0);
        const int right = std::min(pixels.right >> 4, side - 1);
        if (left > right) return {};
        return {std::max(pixels.top >> 4, 0), std::min(pixels.bottom >> 4, side - 1), bits_between(left, right)};
    }

    /// Never empty: pixels off the grid count as the nearest cell's, and corners may come in either order.
    [[gnu::always_inline]] static constexpr Span nearest_span(const Box& pixels) {
        if (is_plain(pixels)) [[likely]]
            return {pixels.top >> 4, pixels.bottom >> 4, bits_between(pixels.left >> 4, pixels.right >> 4)};
        const auto cell = [](int pixel) { return std::clamp(pixel >> 4, 0, side - 1); };
        const int left = cell(std::min(pixels.left, pixels.right));
        const int right = cell(std::max(pixels.left, pixels.right));
        return {cell(std::min(pixels.top, pixels.bottom)), cell(std::max(pixels.top, pixels.bottom)),
                bits_between(left, right)};
    }

    static constexpr std::size_t index(int x, int y) {
        return (static_cast<std::size_t>(y) * side) + static_cast<std::size_t>(x);
    }

    [[nodiscard]] bool all_in(const Span& span) const {
        for (int y = span.top; y <= span.bottom; ++y)
            if ((~row(y) & span.columns) != 0) return false;
        return true;
    }

    void add(const Box& pixels) { add(span_of(pixels)); }
    void add(const Span& span) {
        for (int y = span.top; y <= span.bottom; ++y) row(y) |= span.columns;
    }

    [[nodiscard, gnu::always_inline]] bool any_in(const Box& pixels) const {
        const Span span = span_of(pixels);
        for (int y = span.top; y <= span.bottom; ++y)
            if ((row(y) & span.columns) != 0) return true;
        return false;
    }

    void set(int x, int y, bool on) { row(y) = (row(y) & ~(std::uint64_t{1} << x)) | (std::uint64_t{on} << x); }

    [[nodiscard]] std::uint64_t& row(int y) { return rows_[static_cast<std::size_t>(y)]; }
    [[nodiscard]] std::uint64_t row(int y) const { return rows_[static_cast<std::size_t>(y)]; }

private:
    std::array<std::uint64_t, side> rows_{};
};

class Terrain {
public:
    static constexpr std::size_t capacity = 2048;

    Terrain() { clear(); }

    void clear() {
        blocks_.clear();
        cells_.fill({no_slot, no_slot});
        solid_ = awake_ = asleep_ = destroyed_ = {};
        any_destroyed_ = false;
    }

    /// Null if the block is off the grid or there is no room for it. It must then be stored as an entity.
    Body* add(Body block) {
        const int x = rounded(block.x) / cell_size;
        const int y = rounded(block.y) / cell_size;
        const bool aligned = block.x.raw() == x * cell_size && block.y.raw() == y * cell_size;
        if (!aligned || x < 0 || y < 0 || x >= Cells::side || y >= Cells::side || blocks_.full()) return nullptr;
        Cell& cell = cell_at(x, y);
        auto* const place = std::ranges::find(cell, no_slot);
        if (place == cell.end()) return nullptr;
        *place = block.slot = static_cast<Slot>(blocks_.size());
        block.is_terrain = true;
        Body& added = blocks_.push_back(block);
        refresh(added);
        return &added;
    }

    /// Call after a block is destroyed, put to sleep or woken.
    void refresh(const Body& block) { refresh(rounded(block.x) >> 4, rounded(block.y) >> 4); }

    /// Drops the destroyed blocks that are awake, and says whether there were any.
    bool remove_destroyed() {
        if (!any_destroyed_) return false;
        any_destroyed_ = false;
        bool removed = false;
        each_in(destroyed_, [&](Body& block) {
            if (!block.destroyed || block.asleep) return;
            std::ranges::replace(cell_at(rounded(block.x) / cell_size, rounded(block.y) / cell_size), block.slot,
                                 no_slot);
            refresh(block);
            removed = true;
        });
        return removed;
    }

    [[nodiscard]] const Cells& solid() const { return solid_; }  ///< Cells with an active block.
    [[nodiscard]] const Cells& awake() const { return awake_; }
    [[nodiscard]] const Cells& asleep() const { return asleep_; }

    Body& operator[](Slot slot) { return blocks_[slot]; }
    const Body& operator[](Slot slot) const { return blocks_[slot]; }

    /// Every block that the room has had, the removed ones as destroyed.
    [[nodiscard]] const FixedVector<Body, capacity>& all() const { return blocks_; }

    template <class Action>
    void each_in_row(int y, std::uint64_t columns, Action action) const {
        for (; columns != 0; columns &= columns - 1)
            for (const Slot slot : cells_[Cells::index(std::countr_zero(columns), y)])
                if (slot != no_slot) action(slot);
    }

    template <class Action>
    void each_in(const Cells& cells, Action action) {
        for (int y = 0; y < Cells::side; ++y) each_in_row(y, cells.row(y), [&](Slot slot) { action(blocks_[slot]); });
    }

    /// The active blocks under some pixels.
    template <class Action>
    void each_in(const Box& pixels, Action action) {
        const Cells::Span span = Cells::span_of(pixels);
        for (int y = span.top; y <= span.bottom; ++y)
            each_in_row(y, solid_.row(y) & span.columns, [&](Slot slot) {
                if (blocks_[slot].active()) action(blocks_[slot]);
            });
    }

private:
    using Cell = std::array<Slot, 2>;  // A custom level's border has two blocks in each cell.

    Cell& cell_at(int x, int y) { return cells_[Cells::index(x, y)]; }

    void refresh(int x, int y) {
        bool solid = false;
        bool awake = false;
        bool asleep = false;
        bool destroyed = false;
        for (const Slot slot : cell_at(x, y)) {
            if (slot == no_slot) continue;
            const Body& block = blocks_[slot];
            solid = solid || block.active();
            awake = awake || !block.asleep;
            asleep = asleep || block.asleep;
            destroyed = destroyed || (block.destroyed && !block.asleep);
        }
        solid_.set(x, y, solid);
        awake_.set(x, y, awake);
        asleep_.set(x, y, asleep);
        destroyed_.set(x, y, destroyed);
        any_destroyed_ = any_destroyed_ || destroyed;
    }

    Cells solid_;
    Cells awake_;
    Cells asleep_;
    Cells destroyed_;
    bool any_destroyed_ = false;
    std::array<Cell, std::size_t{Cells::side} * Cells::side> cells_{};
    FixedVector<Body, capacity> blocks_;
};

constexpr Box cell_of(const Body& block) {
    const int x = rounded(block.x);
    const int y = rounded(block.y);
    return {x, y, x + cell_size - 1, y + cell_size - 1};
}

}  // namespace whipcrack
