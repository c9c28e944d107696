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
        const Print& a = print_of(one);
        const Print& b = print_of(other);
        return a.meets(b) || (a.on_terrain && may_be_terrain(other)) || (b.on_terrain && may_be_terrain(one));
    }

    /// Whether an entity of a kind may have its box there.
    [[nodiscard]] bool may_be_in(Kind kind, const Box& area) { return print_of(kind).meets(print_of(area)); }

private:
    /// The columns and rows of cells that boxes lie in, as bits.
    struct Print {
        std::uint64_t columns;
        std::uint64_t rows;
        bool on_terrain;

        [[nodiscard]] bool meets(const Print& other) const {
            return (columns & other.columns) != 0 && (rows & other.rows) != 0;
        }
    };

    static bool may_be_terrain(Kind kind) { return has_flag(kind, kind_flag::terrain); }

    static Print print_of(const Box& box) {
        const Cells::Span span = Cells::nearest_span(box);
        return {span.columns, bits_between(span.top, span.bottom), false};
    }

    const Print& print_of(Kind kind) {
        Print& all = prints_[index_of(kind)];
        if (known_.has(kind)) return all;
        known_.add(kind);
        all = {};
        entities_->first(list_of_exactly(kind), [&](const Actor& actor) {
            const Box box = box_of(actor);
            const Print one = print_of(box);
            all = {all.columns | one.columns, all.rows | one.rows,
                   all.on_terrain || entities_->terrain().solid().any_in(box)};
            return false;
        });
        return all;
    }

    Entities<Actor>* entities_;
    KindSet known_;
    std::array<Print, kind_count> prints_;  ///< Only the known ones are set.
};

}  // namespace whipcrack
