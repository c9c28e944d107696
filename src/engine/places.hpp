// Which cells may hold the entities that rules ask about most, so that a query seldom has to go through a list.
//
// Each of a few families is a layer. A member that keeps to one cell is chained there. Any other is a stray, and
// marks the cells that it could reach. Marks may outlast what made them: they only ever cost a needless look.
#pragma once

#include <utility>

#include "engine/geometry.hpp"
#include "engine/terrain.hpp"

namespace whipcrack {

class Places {
public:
    static constexpr std::array families{Kind::Solid,    Kind::Water,  Kind::Ladder,
                                         Kind::Platform, Kind::Spikes, Kind::Web};
    static constexpr std::size_t no_layer = families.size();

    static constexpr std::size_t layer_of(Kind kind) { return layers[index_of(kind)]; }
    static constexpr bool roams(Kind kind) { return roamers.has(kind); }

    /// What a layer may have under some pixels.
    struct Sighting {
        Cells::Span span;
        bool chained = false;
        bool stray = false;
    };

    void clear() {
        chained_ = strays_ = {};
        still_solids_ = {};
        heads_.clear();
    }

    void add(Entity& entity) {
        const std::size_t layer = layer_of(entity.kind);
        entity.keeps_to_cell = layer != no_layer && !roams(entity.kind) && fills_a_cell(entity);
        if (entity.keeps_to_cell) {
            chained_[layer].add(cell_of(entity));
            entity.next_nearby = std::exchange(head_for(entity), entity.slot);
        } else if (layer != no_layer) {
            mark_stray(entity);
            if (layer == solids && !roams(entity.kind)) still_solids_.add(reach_of(entity));
        }
    }

    template <class Actors>
    void remove(const Entity& entity, Actors& actors) {
        if (!entity.keeps_to_cell) return;
        Slot* link = &head_for(entity);
        while (*link != entity.slot) link = &actors[*link].next_nearby;
        *link = entity.next_nearby;
    }

    /// Only solids roam. Each that is awake must then be marked again.
    void forget_roamers() { strays_[solids] = still_solids_; }
    void mark_stray(const Entity& entity) { strays_[layer_of(entity.kind)].add(reach_of(entity)); }

    [[nodiscard, gnu::always_inline]] Sighting look(std::size_t layer, const Cells::Span& span) const {
        return {span, chained_[layer].any_in(span), strays_[layer].any_in(span)};
    }

    /// Visits the start of each chain there. A chain holds all layers.
    template <class Action>
    void each_chain(std::size_t layer, const Cells::Span& span, Action action) const {
        for (int y = span.top; y <= span.bottom; ++y)
            for (std::uint64_t columns = chained_[layer].row(y) & span.columns; columns != 0; columns &= columns - 1)
                action(heads_.at(std::countr_zero(columns), y));
    }

    /// False if it has moved or grown more than its kind's flags allow.
    [[nodiscard]] bool is_in_place(const Entity& entity) const {
        const std::size_t layer = layer_of(entity.kind);
        if (layer == no_layer || entity.sprite == Sprite::None) return true;
        if (!entity.keeps_to_cell) return strays_[layer].all_in(Cells::nearest_span(box_of(entity)));
        return fills_a_cell(entity) && entity.x == entity.previous.x && entity.y == entity.previous.y;
    }

private:
    static constexpr std::size_t solids = 0;
    static constexpr auto layers = [] {
        std::array<std::uint8_t, kind_count> table{};
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            while (table[kind] != no_layer && !is_a(static_cast<Kind>(kind), families[table[kind]])) ++table[kind];
        return table;
    }();

    static constexpr KindSet roamers = [] {
        KindSet set;
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            if (has_flag(static_cast<Kind>(kind), kind_flag::roaming)) set.add(static_cast<Kind>(kind));
        return set;
    }();

    /// A stray's box shifts by less than a cell in a frame.
    static Cells::Span reach_of(const Entity& entity) {
        return Cells::nearest_span(grown(extent_of(entity), cell_size));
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

    Slot& head_for(const Entity& entity) {
        return heads_.place(rounded(entity.x) / cell_size, rounded(entity.y) / cell_size);
    }

    std::array<Cells, no_layer> chained_;
    std::array<Cells, no_layer> strays_;
    Cells still_solids_;
    SlotGrid heads_;
};

}  // namespace whipcrack
