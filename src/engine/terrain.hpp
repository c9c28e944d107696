// Blocks and water that never move, kept by cell, so that asking about a place costs a few bit tests.
#pragma once

#include <bit>
#include <utility>

#include "engine/slot_grid.hpp"

namespace whipcrack {

class Terrain {
public:
    static constexpr std::size_t capacity = 2048;

    void clear() {
        blocks_.clear();
        heads_.clear();
        solid_ = wet_ = awake_ = asleep_ = destroyed_ = {};
        any_destroyed_ = false;
    }

    /// Null if the block is off the grid or there is no room for it. It must then be stored as an entity.
    Body* add(Body block) {
        const int x = rounded(block.x) / cell_size;
        const int y = rounded(block.y) / cell_size;
        const bool aligned = block.x.raw() == x * cell_size && block.y.raw() == y * cell_size;
        if (!aligned || x < 0 || y < 0 || x >= Cells::side || y >= Cells::side || blocks_.full()) return nullptr;
        block.slot = static_cast<Slot>(blocks_.size());
        block.is_terrain = true;
        Body& added = blocks_.push_back(block);
        Slot* link = &heads_.place(x, y);
        while (*link != no_slot) link = &blocks_[*link].next_nearby;
        *link = block.slot;
        refresh(added);
        return &added;
    }

    /// A quicker `refresh`, for a block that has just been put to sleep or woken.
    void note_sleep_change(const Body& block) {
        const int x = rounded(block.x) >> 4;
        const int y = rounded(block.y) >> 4;
        if (block.destroyed || block.next_nearby != no_slot || heads_.at(x, y) != block.slot) return refresh(block);
        const std::uint64_t bit = std::uint64_t{1} << x;
        (is_liquid(block.kind) ? wet_ : solid_).row(y) ^= bit;
        awake_.row(y) ^= bit;
        asleep_.row(y) ^= bit;
    }

    /// Call after a block is destroyed.
    void refresh(const Body& changed) {
        const int x = rounded(changed.x) >> 4;
        const int y = rounded(changed.y) >> 4;
        bool solid = false;
        bool wet = false;
        bool awake = false;
        bool asleep = false;
        bool destroyed = false;
        for (Slot slot = heads_.at(x, y); slot != no_slot; slot = blocks_[slot].next_nearby) {
            const Body& block = blocks_[slot];
            (is_liquid(block.kind) ? wet : solid) |= block.active();
            (block.asleep ? asleep : awake) = true;
            destroyed |= block.destroyed && !block.asleep;
        }
        solid_.set(x, y, solid);
        wet_.set(x, y, wet);
        awake_.set(x, y, awake);
        asleep_.set(x, y, asleep);
        destroyed_.set(x, y, destroyed);
        any_destroyed_ |= destroyed;
    }

    /// Drops the destroyed blocks that are awake, and says whether there were any.
    bool remove_destroyed() {
        if (!std::exchange(any_destroyed_, false)) return false;
        bool removed = false;
        each_in(destroyed_, [&](Body& block) {
            if (!block.destroyed || block.asleep) return;
            Slot* link = &heads_.place(rounded(block.x) / cell_size, rounded(block.y) / cell_size);
            while (*link != block.slot) link = &blocks_[*link].next_nearby;
            *link = block.next_nearby;
            refresh(block);
            removed = true;
        });
        return removed;
    }

    [[nodiscard]] const Cells& solid() const { return solid_; }  ///< Cells with an active block.
    [[nodiscard]] const Cells& wet() const { return wet_; }      ///< Cells with active water.
    [[nodiscard]] const Cells& filled_like(Kind kind) const { return is_liquid(kind) ? wet_ : solid_; }
    [[nodiscard]] const Cells& awake() const { return awake_; }
    [[nodiscard]] const Cells& asleep() const { return asleep_; }

    Body& operator[](Slot slot) { return blocks_[slot]; }
    const Body& operator[](Slot slot) const { return blocks_[slot]; }

    /// Every block that the room has had, the removed ones as destroyed.
    [[nodiscard]] const FixedVector<Body, capacity>& all() const { return blocks_; }

    template <class Action>
    void each_in_row(int y, std::uint64_t columns, Action action) const {
        for (; columns != 0; columns &= columns - 1)
            for (Slot slot = heads_.at(std::countr_zero(columns), y); slot != no_slot; slot = blocks_[slot].next_nearby)
                action(slot);
    }

    template <class Action>
    void each_in(const Cells& cells, Action action) {
        for (int y = 0; y < Cells::side; ++y) each_in_row(y, cells.row(y), [&](Slot slot) { action(blocks_[slot]); });
    }

    /// The active members of a family under some pixels.
    template <class Action>
    void each_in(Kind family, const Box& pixels, Action action) {
        const Cells::Span span = Cells::span_of(pixels);
        for (int y = span.top; y <= span.bottom; ++y)
            each_in_row(y, filled_like(family).row(y) & span.columns, [&](Slot slot) {
                if (blocks_[slot].active() && blocks_[slot].is(family)) action(blocks_[slot]);
            });
    }

private:
    static constexpr bool is_liquid(Kind kind) { return kind == Kind::Water || kind == Kind::WaterSwim; }

    Cells solid_;
    Cells wet_;
    Cells awake_;
    Cells asleep_;
    Cells destroyed_;
    bool any_destroyed_ = false;
    SlotGrid heads_;  ///< Of chains, as a cell may hold several blocks: a custom level's border has two in each.
    FixedVector<Body, capacity> blocks_;
};

constexpr Box cell_of(const Body& block) {
    const int x = rounded(block.x);
    const int y = rounded(block.y);
    return {x, y, x + cell_size - 1, y + cell_size - 1};
}

}  // namespace whipcrack
