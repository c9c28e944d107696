// Roughly where all of one kind are, to rule out most pairs of kinds before any pair of entities is tried.
#pragma once

#include "engine/entities.hpp"

namespace whipcrack {

template <class Actor>
class Footprints {
public:
    explicit Footprints(Entities<Actor>& entities) : entities_(&entities) {}

    /// Call whenever anything may have moved, come or gone.
    void forget() { known_ = {}; }

    [[nodiscard]] bool may_meet(Kind one, Kind other) {
        if (may_be_terrain(one) && is_on_terrain(other, one)) return true;
        if (may_be_terrain(other) && is_on_terrain(one, other)) return true;
        return entities_->has_awake(one) && entities_->has_awake(other) && print_of(one).meets(print_of(other));
    }

    /// Whether an entity of a kind may have its box there.
    [[nodiscard]] bool may_be_in(Kind kind, const Box& area) { return print_of(kind).meets(print_of(area)); }

private:
    /// The columns and rows of cells that boxes lie in, as bits.
    struct Print {
        std::uint64_t columns;
        std::uint64_t rows;

        [[nodiscard]] bool meets(const Print& other) const {
            return (columns & other.columns) != 0 && (rows & other.rows) != 0;
        }
    };

    static bool may_be_terrain(Kind kind) { return has_flag(kind, kind_flag::terrain); }

    static Print print_of(const Box& box) {
        const Cells::Span span = Cells::nearest_span(box);
        return {span.columns, bits_between(span.top, span.bottom)};
    }

    bool is_on_terrain(Kind kind, Kind terrain) {
        const Cells& filled = entities_->terrain().filled_like(terrain);
        return entities_->first(list_of_exactly(kind), [&](const Actor& it) { return filled.any_in(box_of(it)); }) !=
               nullptr;
    }

    const Print& print_of(Kind kind) { return known_.has(kind) ? prints_[index_of(kind)] : take_print(kind); }

    [[gnu::noinline, gnu::flatten]] const Print& take_print(Kind kind) {
        Print all{};
        entities_->first(list_of_exactly(kind), [&](const Actor& actor) {
            const Print one = print_of(box_of(actor));
            all = {all.columns | one.columns, all.rows | one.rows};
            return false;
        });
        known_.add(kind);
        return prints_[index_of(kind)] = all;
    }

    Entities<Actor>* entities_;
    KindSet known_;
    std::array<Print, kind_count> prints_;  ///< Only the known ones are set.
};

}  // namespace whipcrack
