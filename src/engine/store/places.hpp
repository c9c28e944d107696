// Which cells may hold the entities that rules ask about most, so that a query seldom has to go through a list.
//
// Each of a few families is a layer. A member that keeps to one cell marks it, and is chained there. Any other is a
// stray, and marks the cells that it could reach. Marks may outlast what made them: they only cost a needless look.
#pragma once

#include <utility>

#include "engine/store/berth.hpp"
#include "engine/store/geometry.hpp"
#include "engine/store/terrain.hpp"

namespace whipcrack {

template <class Value>
struct ByLayer {
    std::array<Value, layer_count> values{};

    Value& operator[](Layer layer) { return values[static_cast<std::size_t>(layer)]; }
    const Value& operator[](Layer layer) const { return values[static_cast<std::size_t>(layer)]; }
};

class Places {
public:
    static Layer layer_of(Kind kind) { return traits_of(kind).layer; }
    static bool roams(Kind kind) { return traits_of(kind).has(kind_flag::roaming); }

    Places() { clear(); }

    void clear() {
        marks_ = {};
        still_solids_ = resting_ = {};
        overhangs_ = {};
        heads_.fill(no_slot);
    }

    void add(Entity& entity) {
        const Layer layer = layer_of(entity.kind);
        entity.keeps_to_cell = false;
        if (layer == no_layer) return;
        Cells::Span span = reach_of(entity);
        if (!roams(entity.kind) && fills_a_cell(entity)) {
            entity.keeps_to_cell = true;
            span = Cells::span_of(cell_of(entity));
        } else if (!roams(entity.kind) && hangs_in_a_column(entity)) {
            entity.keeps_to_cell = overhangs_[layer] = true;
            span = Cells::span_of(box_of(entity));
        }
        marks_[layer].add(span);
        if (layer == Layer::Solids && !roams(entity.kind)) still_solids_.add(span);
        if (entity.keeps_to_cell) entity.next_nearby = std::exchange(head_for(entity), entity.slot);
    }

    void remove(const Entity& entity, Berths& berths) {
        if (!entity.keeps_to_cell) return;
        Slot* link = &head_for(entity);
        while (*link != entity.slot) link = &berths[*link].next_nearby;
        *link = entity.next_nearby;
    }

    /// Each that is awake must then be marked again.
    void forget_roamers() { marks_[Layer::Solids] = still_solids_; }
    void mark_roamer(const Entity& entity) {
        marks_[Layer::Solids].add(entity.rest == Rest::None ? reach_of(entity) : Cells::nearest_span(box_of(entity)));
    }

    void mark_resting(const Box& box) { resting_.add(Cells::nearest_span(box)); }
    /// Where any has rested in this room that is met or has no layer.
    [[nodiscard]] const Cells& resting() const { return resting_; }

    [[nodiscard]] const Cells& marks(Layer layer) const { return marks_[layer]; }

    /// Visits the start of each chain there. A chain holds all layers, and a few far-off cells as well.
    template <class Action>
    [[gnu::always_inline]] void each_chain(Layer layer, const Cells::Span& span, Action action) const {
        const int beyond = overhangs_[layer] ? 1 : 0;
        for (int y = std::max(span.top - beyond, 0); y <= std::min(span.bottom + beyond, Cells::side - 1); ++y)
            for (std::uint64_t columns = marks_[layer].row(y) & span.columns; columns != 0; columns &= columns - 1)
                action(heads_[chain_at(std::countr_zero(columns), y)]);
    }

    /// False if it has moved or grown more than its kind's flags allow.
    [[nodiscard]] bool is_in_place(const Entity& entity) const {
        const Layer layer = layer_of(entity.kind);
        if (layer == no_layer || entity.sprite == no_sprite) return true;
        if (!entity.keeps_to_cell) return marks_[layer].all_in(Cells::nearest_span(box_of(entity)));
        return (fills_a_cell(entity) || hangs_in_a_column(entity)) &&
               marks_[layer].all_in(Cells::span_of(box_of(entity))) && entity.x == entity.previous.x &&
               entity.y == entity.previous.y;
    }

private:
    /// A stray's box shifts by less than a cell in a frame.
    static Cells::Span reach_of(const Entity& entity) {
        return Cells::nearest_span(grown(box_with(extent_of(entity)), cell_size));
    }

    static bool fills_a_cell(const Entity& entity) {
        const Box cell = cell_of(entity);
        const Box box = box_of(entity);
        const auto is_on_grid = [](int pixel) {
            return pixel % cell_size == 0 && pixel >= 0 && pixel < Cells::side * cell_size;
        };
        return is_on_grid(cell.left) && is_on_grid(cell.top) && box.left >= cell.left && box.top >= cell.top &&
               box.right <= cell.right && box.bottom <= cell.bottom;
    }

    /// As a piece of rope: it is low, and may reach into the cell above or below its own.
    static bool hangs_in_a_column(const Entity& entity) {
        const Box box = box_of(entity);
        const int y = rounded(entity.y);
        return Cells::is_plain(box) && box.bottom - box.top < cell_size / 2 && y >= box.top && y <= box.bottom &&
               box.left >> 4 == rounded(entity.x) >> 4 && box.right >> 4 == box.left >> 4;
    }

    static constexpr std::size_t chains_across = 32;
    static constexpr std::size_t chains_down = 16;

    static std::size_t chain_at(int x, int y) {
        return (static_cast<std::size_t>(y) % chains_down * chains_across) +
               (static_cast<std::size_t>(x) % chains_across);
    }
    Slot& head_for(const Entity& entity) {
        return heads_[chain_at(rounded(entity.x) / cell_size, rounded(entity.y) / cell_size)];
    }

    ByLayer<Cells> marks_;
    ByLayer<bool> overhangs_;
    Cells resting_;
    Cells still_solids_;
    std::array<Slot, chains_across * chains_down> heads_;
};

}  // namespace whipcrack
