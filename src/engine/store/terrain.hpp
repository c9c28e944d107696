// Blocks and water that never move, kept by cell, so that asking about a place costs a few bit tests.
#pragma once

#include <bit>
#include <utility>

#include "base/warm_up.hpp"
#include "engine/store/block_grid.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

class Terrain {
public:
    static constexpr std::size_t capacity = 2048;

    void clear() {
        blocks_.clear();
        heads_.clear();
        for (Numbers* numbers : {&destroyed_, &unsettled_, &next_in_cell_}) numbers->clear();
        is_as_left_ = false;
        waking_ = {};
        solid_ = wet_ = awake_ = asleep_ = all_solid_ = all_wet_ = {};
    }

    /// Null if the block is off the grid or there is no room for it. It must then be stored as an entity.
    [[gnu::always_inline]] Body* add(const Body& block) {
        const int x = rounded(block.x) >> 4;
        const int y = rounded(block.y) >> 4;
        const bool is_on_grid = static_cast<unsigned>(x) < BlockGrid::width && static_cast<unsigned>(y) < Cells::side &&
                                block.x.raw() == x * cell_size && block.y.raw() == y * cell_size;
        if (!is_on_grid || blocks_.full()) return nullptr;
        Body& added = blocks_.push_back(block);
        added.is_terrain = true;
        next_in_cell_.push_back(no_block);
        BlockNumber* link = &heads_.place(x, y);
        while (*link != no_block) link = &next_in_cell_[*link];
        *link = number_of(added);
        mark(block, x, y);
        note_edit();
        return &added;
    }

    void mark_destroyed(Body& block) {
        if (block.destroyed) return;
        block.destroyed = true;
        destroyed_.push_back(number_of(block));
        may_remove_ = true;
        refresh(block);
    }

    /// Drops the destroyed blocks that are awake, and says whether there were any.
    bool remove_destroyed() {
        return std::exchange(may_remove_, false) && destroyed_.erase_if([this](BlockNumber number) {
            Body& block = blocks_[number];
            if (block.asleep) return false;
            block.removed = true;
            BlockNumber* link = &heads_.place(rounded(block.x) / cell_size, rounded(block.y) / cell_size);
            while (*link != number) link = &next_in_cell_[*link];
            *link = next_in_cell_[number];
            refresh(block);
            return true;
        });
    }

    /// The cells that are to be awake. Those that are regained and not kept linger.
    struct Waking {
        Cells::Span kept;
        Cells::Span regained;

        bool operator==(const Waking&) const = default;
        [[nodiscard]] std::uint64_t lingering_in_row(int y) const { return regained.in_row(y) & ~kept.in_row(y); }
    };

    /// Puts the cells outside them to sleep, and visits their blocks. Blocks that start or stop lingering are
    /// unsettled.
    template <class Action>
    void sleep_outside(const Waking cells, Action action) {
        const Waking before = std::exchange(waking_, cells);
        // If only the regained cells differ, then only in their rows.
        const bool is_kept_as_is = is_as_left_ && cells.kept == before.kept;
        const int top = is_kept_as_is ? std::min(cells.regained.top, before.regained.top) : 0;
        const int bottom =
            is_kept_as_is ? std::max(cells.regained.bottom, before.regained.bottom) : heads_.height() - 1;
        for (int y = top; y <= bottom; ++y) {
            if (awake_.row(y) == 0) continue;
            const std::uint64_t kept = cells.kept.in_row(y);
            const std::uint64_t lingering = cells.regained.in_row(y) & ~kept;
            if (const std::uint64_t columns = awake_.row(y) & ~(kept | lingering); columns != 0) {
                set_asleep(y, columns, true, action);
                asleep_.row(y) |= columns;
                for (Cells* waking : {&awake_, &solid_, &wet_}) waking->row(y) &= ~columns;
            }
            if (const std::uint64_t crossed = lingering ^ before.lingering_in_row(y); crossed != 0)
                unsettle_in_row(y, crossed);
        }
        is_as_left_ = false;
    }

    /// Wakes some cells, and visits their blocks.
    template <class Action>
    void wake_inside(const Cells::Span& span, Action action) {
        for (int y = span.top; y <= span.bottom; ++y) {
            const std::uint64_t columns = asleep_.row(y) & span.columns;
            if (columns == 0) continue;
            set_asleep(y, columns, false, action);
            asleep_.row(y) &= ~columns;
            awake_.row(y) |= columns;
            solid_.row(y) |= all_solid_.row(y) & columns;
            wet_.row(y) |= all_wet_.row(y) & columns;
            may_remove_ = true;
            is_as_left_ = false;
        }
    }

    /// For when just the cells of the last `sleep_outside` are awake.
    void leave_as_is() { is_as_left_ = true; }
    /// Whether those were these, and nothing has slept, woken, come or gone since.
    [[nodiscard]] bool was_left_as(const Waking& cells) const { return is_as_left_ && waking_ == cells; }

    [[nodiscard]] bool lingers(const Body& block) const {
        return ((waking_.lingering_in_row(rounded(block.y) >> 4) >> (rounded(block.x) >> 4)) & 1U) != 0;
    }
    [[nodiscard]] bool any_lingers() const {
        for (int y = waking_.regained.top; y <= waking_.regained.bottom; ++y)
            if ((awake_.row(y) & waking_.lingering_in_row(y)) != 0) return true;
        return false;
    }
    /// From now on none lingers.
    void unsettle_lingering() {
        for (int y = waking_.regained.top; y <= waking_.regained.bottom; ++y)
            unsettle_in_row(y, waking_.lingering_in_row(y));
        waking_ = {};
        is_as_left_ = false;
    }

    void unsettle(Body& block) {
        if (block.unsettled) return;
        block.unsettled = true;
        unsettled_.push_back(number_of(block));
    }
    /// Visits the unsettled blocks that are awake. The action says whether one stays unsettled.
    template <class Action>
    void each_unsettled(Action action) {
        unsettled_.erase_if([&](BlockNumber number) __attribute__((always_inline)) {
            Body& block = blocks_[number];
            block.unsettled = !block.asleep && !block.removed && action(block);
            return !block.unsettled;
        });
    }
    [[nodiscard]] bool any_unsettled() const { return !unsettled_.empty(); }

    [[nodiscard]] const Cells& solid() const { return solid_; }  ///< Cells with an active block.
    [[nodiscard]] const Cells& wet() const { return wet_; }      ///< Cells with active water.
    [[nodiscard]] const Cells& filled_like(Kind kind) const { return is_liquid(kind) ? wet_ : solid_; }
    [[nodiscard]] const Cells& all_solid() const { return all_solid_; }
    [[nodiscard]] const Cells& awake() const { return awake_; }
    [[nodiscard]] const Cells& asleep() const { return asleep_; }

    /// Grows whenever a block comes or goes, through every room of a run.
    [[nodiscard]] std::uint32_t edits() const { return edits_; }

    Body& operator[](BlockNumber number) { return blocks_[number]; }
    const Body& operator[](BlockNumber number) const { return blocks_[number]; }

    [[nodiscard]] BlockNumber number_of(const Body& block) const {
        return static_cast<BlockNumber>(&block - blocks_.begin());
    }

    /// Every block that the room has had, the removed ones as destroyed.
    [[nodiscard]] const FixedVector<Body, capacity>& all() const { return blocks_; }

    void warm() const {
        warm_up(this, &all_solid_);
        warm_up(&unsettled_, unsettled_.begin());
    }

    template <class Action>
    void each_long_list(Action action) const {
        for (const Numbers* numbers : {&destroyed_, &unsettled_, &next_in_cell_}) action(*numbers);
        action(heads_.rows());
        action(blocks_);
    }

    template <class Action>
    void each_in_row(int y, std::uint64_t columns, Action action) const {
        each_in_filled(y, columns & (awake_.row(y) | asleep_.row(y)),
                       [&](int /*x*/, BlockNumber number) { action(number); });
    }

    /// Visits each block, and its column, in those of some cells that have any awake.
    template <class Action>
    [[gnu::always_inline]] void each_in_waking_cells(int y, std::uint64_t columns, Action action) const {
        each_in_filled(y, columns & awake_.row(y), [&](int x, BlockNumber number) { action(x, blocks_[number]); });
    }

    /// The waking blocks of some kinds, in the order of their making.
    template <class Action>
    void each_awake(const KindSet& kinds, Action action) {
        for (Body& block : blocks_)
            if (kinds.has(block.kind) && !block.asleep && !block.removed) action(block);
    }

    /// Those in some cells.
    template <class Action>
    void each_awake(const KindSet& kinds, const Cells::Span& cells, Action action) {
        for (int y = cells.top; y <= cells.bottom; ++y)
            each_in_row(y, cells.columns & awake_.row(y), [&](BlockNumber number) {
                if (kinds.has(blocks_[number].kind) && !blocks_[number].asleep) action(blocks_[number]);
            });
    }

    /// For a cell of `solid` or `wet`.
    [[nodiscard]] bool has_at(Kind family, int x, int y) const {
        for (BlockNumber number = heads_.at(x, y); number != no_block; number = next_in_cell_[number])
            if (blocks_[number].active() && blocks_[number].is(family)) return true;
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
            each_in_row(y, filled_like(family).row(y) & span.columns, [&](BlockNumber number) {
                if (blocks_[number].active() && blocks_[number].is(family)) action(blocks_[number]);
            });
    }

private:
    using Numbers = FixedVector<BlockNumber, capacity>;

    static bool is_liquid(Kind kind) { return traits_of(kind).layer == Layer::Liquids; }

    template <class Action>
    [[gnu::always_inline]] void each_in_filled(int y, std::uint64_t columns, Action action) const {
        for (; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            BlockNumber number = heads_.at(x, y);
            do {
                action(x, number);
                number = next_in_cell_[number];
            } while (number != no_block);
        }
    }

    void refresh(const Body& changed) {
        const int x = rounded(changed.x) >> 4;
        const int y = rounded(changed.y) >> 4;
        for (Cells* cells : {&solid_, &wet_, &awake_, &asleep_, &all_solid_, &all_wet_}) cells->remove(x, y);
        for (BlockNumber number = heads_.at(x, y); number != no_block; number = next_in_cell_[number])
            mark(blocks_[number], x, y);
        note_edit();
    }

    [[gnu::always_inline]] void mark(const Body& block, int x, int y) {
        const bool liquid = is_liquid(block.kind);
        const Presence presence{block.destroyed, block.asleep};
        (presence.asleep ? asleep_ : awake_).add(x, y);
        if (!presence.destroyed) (liquid ? all_wet_ : all_solid_).add(x, y);
        if (presence.active()) (liquid ? wet_ : solid_).add(x, y);
    }

    void note_edit() {
        is_as_left_ = false;
        ++edits_;
    }

    template <class Action>
    void set_asleep(int y, std::uint64_t columns, bool asleep, Action action) {
        each_in_filled(y, columns, [&](int /*x*/, BlockNumber number) {
            if (std::exchange(blocks_[number].asleep, asleep) != asleep) action(blocks_[number]);
        });
    }

    void unsettle_in_row(int y, std::uint64_t columns) {
        each_in_filled(y, columns & awake_.row(y), [&](int /*x*/, BlockNumber number) { unsettle(blocks_[number]); });
    }

    std::uint32_t edits_ = 0;
    bool is_as_left_ = false;
    bool may_remove_ = false;  ///< One that is destroyed may be awake.
    Waking waking_;
    Cells solid_;
    Cells wet_;
    Cells awake_;
    Cells asleep_;
    Cells all_solid_;  ///< As `solid_`, asleep or not.
    Cells all_wet_;
    Numbers destroyed_;  ///< And not yet removed.
    Numbers unsettled_;
    Numbers next_in_cell_;  ///< By block.
    BlockGrid heads_;       ///< Of chains, as a cell may hold several blocks: a custom level's border has two in each.
    FixedVector<Body, capacity> blocks_;
};

constexpr Box cell_of(const Body& block) {
    const int x = rounded(block.x);
    const int y = rounded(block.y);
    return {x, y, x + cell_size - 1, y + cell_size - 1};
}

}  // namespace whipcrack
