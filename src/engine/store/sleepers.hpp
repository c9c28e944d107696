// The entities that sleep, kept by their boxes, as they cannot move.
//
// Shots that hit nothing fall asleep by the thousand at the edge of what is awake. So past some number, those of a kind
// in one cell share a box, and searching takes no longer as more come.
#pragma once

#include "engine/store/box_set.hpp"
#include "engine/store/cells.hpp"

namespace whipcrack {

class Sleepers {
public:
    void clear() {
        clumps_.clear();
        kinds_ = {};
        unsummoned_ = 0;
    }

    void add(Entity& entity, Berths& berths) {
        kinds_.add(entity.kind);
        next_in_clump(entity) = no_slot;
        if (clumps_.size() < most_apart || !join_a_clump(entity, berths)) clumps_.add(entity.slot, extent_of(entity));
    }

    /// Takes out and visits those under some pixels.
    template <class Action>
    void take_inside(const Box& pixels, Berths& berths, Action action) {
        clumps_.each_meeting(PackedProbe(pixels), [&](std::size_t index) {
            take_from(index, berths, action,
                      [probe = Probe(pixels)](const Entity& it) { return probe.meets(extent_of(it)); });
        });
    }

    [[nodiscard]] bool may_hold_any_of(const KindSet& wanted) const { return kinds_.meets(wanted); }

    template <class Action>
    void take_kinds(const KindSet& wanted, Berths& berths, Action action) {
        const auto kind_of = [&](std::size_t index) { return berths[clumps_.slot(index)].kind; };
        if (!summoned_.holds(wanted)) unsummoned_ = 0;
        summoned_ |= wanted;
        while (unsummoned_ < clumps_.size() && !summoned_.has(kind_of(unsummoned_))) ++unsummoned_;
        for (std::size_t index = clumps_.size(), first = unsummoned_; index-- > first;)
            if (wanted.has(kind_of(index))) take_from(index, berths, action, [](const Entity&) { return true; });
        kinds_.remove(wanted);
    }

    template <class Action>
    void take_all(Berths& berths, Action action) {
        while (clumps_.size() > 0) take_from(clumps_.size() - 1, berths, action, [](const Entity&) { return true; });
        clear();
    }

    /// How many boxes a search goes through.
    [[nodiscard]] std::size_t box_count() const { return clumps_.size(); }

    template <class Action>
    void each_roomy_list(Action action) {
        clumps_.each_roomy_list(action);
    }

private:
    static constexpr std::size_t most_apart = 512;

    /// A sleeper is in no list.
    static Slot& next_in_clump(Entity& entity) { return entity.next_in_list[0]; }

    [[gnu::noinline]] bool join_a_clump(Entity& entity, Berths& berths) {
        const auto cell_of = [](const Entity& it) { return std::pair(floored(it.x) >> 4, floored(it.y) >> 4); };
        const Box box = box_with(extent_of(entity));
        bool has_joined = false;
        clumps_.each_meeting(PackedProbe(grown(box, cell_size)), [&](std::size_t index) {
            const Entity& first = berths[clumps_.slot(index)];
            if (has_joined || first.kind != entity.kind || cell_of(first) != cell_of(entity)) return;
            next_in_clump(entity) = std::exchange(clumps_.slot(index), entity.slot);
            clumps_.box(index).include(PackedBox(corners_of(box)));
            has_joined = true;
        });
        return has_joined;
    }

    template <class Action, class Test>
    [[gnu::noinline]] void take_from(std::size_t index, Berths& berths, Action action, Test is_taken) {
        PackedBox& left_behind = clumps_.box(index) = PackedBox::empty();
        for (Slot* link = &clumps_.slot(index); *link != no_slot;) {
            Entity& entity = berths[*link];
            if (is_taken(entity)) {
                *link = next_in_clump(entity);
                action(entity);
            } else {
                left_behind.include(PackedBox(extent_of(entity)));
                link = &next_in_clump(entity);
            }
        }
        if (clumps_.slot(index) != no_slot) return;
        clumps_.remove(index);
        unsummoned_ = std::min(unsummoned_, index);
    }

    BoxSet clumps_;
    KindSet kinds_;               ///< At least those that are here.
    KindSet summoned_;            ///< All that were ever woken by kind.
    std::size_t unsummoned_ = 0;  ///< So many of the first clumps are of no such kind.
};

}  // namespace whipcrack
