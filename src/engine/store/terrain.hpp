// Blocks and water that never move, kept by cell, so that asking about a place costs a few bit tests.
#pragma once

#include <bit>
#include <optional>
#include <utility>

#include "engine/store/slot_grid.hpp"

namespace whipcrack {

class Terrain {
public:
    static constexpr std::size_t capacity = 2048;
    using Slots = FixedVector<Slot, capacity>;

    void clear() {
        blocks_.clear();
        heads_.clear();
        destroyed_.clear();
        forget_lingering();
        solid_ = wet_ = awake_ = asleep_ = all_solid_ = all_wet_ = {};
    }

    /// Null if the block is off the grid or there is no room for it. It must then be stored as an entity.
    Body* add(Body block) {
        const int x = rounded(block.x) / cell_size;
        const int y = rounded(block.y) / cell_size;
        const bool aligned = block.x.raw() == x * cell_size && block.y.raw() == y * cell_size;
        if (!aligned || x < 0 || y < 0 || x >= SlotGrid::width || y >= Cells::side || blocks_.full()) return nullptr;
        block.slot = static_cast<Slot>(blocks_.size());
        block.is_terrain = true;
        Body& added = blocks_.push_back(block);
        Slot* link = &heads_.place(x, y);
        while (*link != no_slot) link = &blocks_[*link].next_nearby;
        *link = block.slot;
        refresh(added);
        return &added;
    }

    void mark_destroyed(Body& block) {
        if (block.destroyed) return;
        block.destroyed = true;
        destroyed_.push_back(block.slot);
        refresh(block);
    }

    /// Drops the destroyed blocks that are awake, and says whether there were any.
    bool remove_destroyed() {
        return destroyed_.erase_if([this](Slot slot) {
            Body& block = blocks_[slot];
            if (block.asleep) return false;
            block.removed = true;
            Slot* link = &heads_.place(rounded(block.x) / cell_size, rounded(block.y) / cell_size);
            while (*link != slot) link = &blocks_[*link].next_nearby;
            *link = block.next_nearby;
            refresh(block);
            return true;
        });
    }

    /// The cells that are to be awake.
    struct Waking {
        Cells::Span kept;
        Cells::Span regained;

        bool operator==(const Waking&) const = default;
    };

    // These two change the cells, and give the blocks that the caller must then put to sleep or wake.

    void start_sleep_outside(const Waking& cells, Slots& blocks) {
        for (int y = 0; y < heads_.height(); ++y) {
            const std::uint64_t columns = awake_.row(y) & ~(cells.kept.in_row(y) | cells.regained.in_row(y));
            if (columns == 0) continue;
            add_blocks_of({y, columns}, false, blocks);
            asleep_.row(y) |= columns;
            for (Cells* waking : {&awake_, &solid_, &wet_}) waking->row(y) &= ~columns;
            settled_as_.reset();
        }
    }

    void start_wake_inside(const Cells::Span& span, Slots& blocks) {
        for (int y = span.top; y <= span.bottom; ++y) {
            const std::uint64_t columns = asleep_.row(y) & span.columns;
            if (columns == 0) continue;
            add_blocks_of({y, columns}, true, blocks);
            asleep_.row(y) &= ~columns;
            awake_.row(y) |= columns;
            solid_.row(y) |= all_solid_.row(y) & columns;
            wet_.row(y) |= all_wet_.row(y) & columns;
            settled_as_.reset();
        }
    }

    /// Gives the waking blocks that are regained and not kept. The caller sorts them in place, as mostly the same ones
    /// come up next. It must already have put all other cells to sleep, and must go on to wake these.
    Slots& settle_as(const Waking& cells) {
        if (std::exchange(settled_as_, cells) == cells) return lingering_;
        Strips strips;
        for (int y = cells.regained.top; y <= cells.regained.bottom; ++y) {
            const std::uint64_t columns = awake_.row(y) & cells.regained.columns & ~cells.kept.in_row(y);
            strips.push_back_if(columns != 0, {y, columns});
        }
        if (!strips.empty() && std::ranges::equal(strips, lingering_strips_)) return lingering_;
        lingering_strips_ = strips;
        lingering_.clear();
        for (const Strip& strip : strips) {
            add_blocks_of(strip, false, lingering_);
            if ((asleep_.row(strip.y) & strip.columns) != 0) lingering_strips_.clear();
        }
        return lingering_;
    }
    /// Whether nothing has slept, woken, come or gone since then.
    [[nodiscard]] bool is_settled_as(const Waking& cells) const { return settled_as_ == cells; }

    [[nodiscard]] const Cells& solid() const { return solid_; }  ///< Cells with an active block.
    [[nodiscard]] const Cells& wet() const { return wet_; }      ///< Cells with active water.
    [[nodiscard]] const Cells& filled_like(Kind kind) const { return is_liquid(kind) ? wet_ : solid_; }
    [[nodiscard]] const Cells& all_solid() const { return all_solid_; }
    [[nodiscard]] const Cells& awake() const { return awake_; }
    [[nodiscard]] const Cells& asleep() const { return asleep_; }

    /// Grows whenever a block comes or goes, through every room of a run.
    [[nodiscard]] std::uint32_t edits() const { return edits_; }

    Body& operator[](Slot slot) { return blocks_[slot]; }
    const Body& operator[](Slot slot) const { return blocks_[slot]; }

    /// Every block that the room has had, the removed ones as destroyed.
    [[nodiscard]] const FixedVector<Body, capacity>& all() const { return blocks_; }

    template <class Action>
    void each_in_row(int y, std::uint64_t columns, Action action) const {
        each_in_filled(y, columns & (awake_.row(y) | asleep_.row(y)), [&](int /*x*/, Slot slot) { action(slot); });
    }

    /// Visits each block, and its column, in those of some cells that have any awake.
    template <class Action>
    [[gnu::always_inline]] void each_in_waking_cells(int y, std::uint64_t columns, Action action) const {
        each_in_filled(y, columns & awake_.row(y), [&](int x, Slot slot) { action(x, blocks_[slot]); });
    }

    /// The waking blocks in some cells.
    template <class Action>
    void each_in(const Cells& cells, Action action) {
        // In the order of their making, all of a new level's are sorted already.
        if (&cells == &awake_) {
            for (Body& block : blocks_)
                if (!block.asleep && !block.removed) action(block);
            return;
        }
        for (int y = 0; y < heads_.height(); ++y)
            each_in_row(y, cells.row(y) & awake_.row(y), [&](Slot slot) {
                if (!blocks_[slot].asleep) action(blocks_[slot]);
            });
    }

    /// For a cell of `solid` or `wet`.
    [[nodiscard]] bool has_at(Kind family, int x, int y) const {
        for (Slot slot = heads_.at(x, y); slot != no_slot; slot = blocks_[slot].next_nearby)
            if (blocks_[slot].active() && blocks_[slot].is(family)) return true;
        return false;
    }

    /// The active blocks and water under some pixels.
    template <class Action>
    void each_under(const Box& pixels, Action action) const {
        const Cells::Span span = Cells::span_of(pixels);
        if (!awake_.any_in(span)) return;
        for (int y = span.top; y <= span.bottom; ++y)
            each_in_waking_cells(y, span.columns, [&](int /*x*/, const Body& block) {
                if (block.active()) action(block);
            });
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
    /// Some cells of one row.
    struct Strip {
        int y;
        std::uint64_t columns;

        bool operator==(const Strip&) const = default;
    };
    using Strips = FixedVector<Strip, Cells::side>;

    static bool is_liquid(Kind kind) { return traits_of(kind).layer == Layer::Liquids; }

    template <class Action>
    [[gnu::always_inline]] void each_in_filled(int y, std::uint64_t columns, Action action) const {
        for (; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            Slot slot = heads_.at(x, y);
            do {
                action(x, slot);
                slot = blocks_[slot].next_nearby;
            } while (slot != no_slot);
        }
    }

    void refresh(const Body& changed) {
        const int x = rounded(changed.x) >> 4;
        const int y = rounded(changed.y) >> 4;
        for (Cells* cells : {&solid_, &wet_, &awake_, &asleep_, &all_solid_, &all_wet_}) cells->remove(x, y);
        for (Slot slot = heads_.at(x, y); slot != no_slot; slot = blocks_[slot].next_nearby) {
            const Body& block = blocks_[slot];
            (block.asleep ? asleep_ : awake_).add(x, y);
            if (!block.destroyed) (is_liquid(block.kind) ? all_wet_ : all_solid_).add(x, y);
            if (block.active()) (is_liquid(block.kind) ? wet_ : solid_).add(x, y);
        }
        forget_lingering();
        ++edits_;
    }

    void forget_lingering() {
        settled_as_.reset();
        lingering_strips_.clear();
    }

    void add_blocks_of(const Strip& strip, bool asleep, Slots& blocks) const {
        each_in_filled(strip.y, strip.columns, [&](int /*x*/, Slot slot) {
            if (blocks_[slot].asleep == asleep) blocks.push_back(slot);
        });
    }

    std::uint32_t edits_ = 0;
    std::optional<Waking> settled_as_;
    Cells solid_;
    Cells wet_;
    Cells awake_;
    Cells asleep_;
    Cells all_solid_;  ///< As `solid_`, asleep or not.
    Cells all_wet_;
    Slots destroyed_;          ///< And not yet removed.
    Slots lingering_;          ///< As `settle_as` last gave them.
    Strips lingering_strips_;  ///< Their cells, unless those hold others too.
    SlotGrid heads_;  ///< Of chains, as a cell may hold several blocks: a custom level's border has two in each.
    FixedVector<Body, capacity> blocks_;
};

constexpr Box cell_of(const Body& block) {
    const int x = rounded(block.x);
    const int y = rounded(block.y);
    return {x, y, x + cell_size - 1, y + cell_size - 1};
}

}  // namespace whipcrack
