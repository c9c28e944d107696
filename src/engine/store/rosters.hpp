// The waking entities by kind and by family, as lists that are threaded through the entities themselves.
#pragma once

#include "engine/store/places.hpp"

namespace whipcrack {

struct Roster {
    Slot head = no_slot;
    Slot tail = no_slot;
    std::uint32_t count = 0;
};

class Rosters {
public:
    Rosters() { clear(); }

    void clear() {
        present_ = {};
        forget_entities();
    }
    void forget_entities() {
        present_ &= kind_tables.terrain;
        first_strays_.values.fill(no_slot);
        lists_ = {};
    }

    void add_terrain(Kind kind) { present_.add(kind); }

    /// It takes its place by rank.
    void join(Entity& entity, Berths& berths) {
        const Slot slot = entity.slot;
        const Rank rank = entity.listed_rank = entity.rank;
        present_.add(entity.kind);
        if (Slot* const stray = first_stray_for(entity)) entity.next_nearby = std::exchange(*stray, slot);
        each_list_of(entity.kind, [&](Roster& list, std::size_t link) {
            Slot* place = &list.head;
            if (list.count++ == 0) {
                list.tail = slot;
            } else if (Entity& last = berths[list.tail]; last.listed_rank < rank) {
                place = &last.next_in_list[link];
                list.tail = slot;
            } else {
                while (berths[*place].listed_rank < rank) place = &berths[*place].next_in_list[link];
            }
            entity.next_in_list[link] = std::exchange(*place, slot);
        });
    }

    void leave(const Entity& entity, Berths& berths) {
        if (Slot* stray = first_stray_for(entity)) {
            while (*stray != entity.slot) stray = &berths[*stray].next_nearby;
            *stray = entity.next_nearby;
        }
        each_list_of(entity.kind, [&](Roster& list, std::size_t link) {
            Slot before = no_slot;
            Slot* place = &list.head;
            while (*place != entity.slot) {
                before = *place;
                place = &berths[before].next_in_list[link];
            }
            *place = entity.next_in_list[link];
            if (list.tail == entity.slot) list.tail = before;
            --list.count;
        });
        if (lists_[index_of(entity.kind)].count == 0 && !traits_of(entity.kind).has(kind_flag::terrain))
            present_.remove(entity.kind);
    }

    const Roster& operator[](ListName name) const { return lists_[name.number]; }
    [[nodiscard]] const KindSet& present() const { return present_; }
    [[nodiscard]] Slot first_stray(Layer layer) const { return first_strays_[layer]; }

private:
    template <class Action>
    [[gnu::always_inline]] void each_list_of(Kind kind, Action action) {
        const auto& families = traits_of(kind).lists_joined;
        action(lists_[index_of(kind)], 0);
        if (families[0] != KindTraits::no_list) action(lists_[families[0]], 1);
        if (families[1] != KindTraits::no_list) action(lists_[families[1]], 2);
    }

    /// Null unless it is a stray.
    Slot* first_stray_for(const Entity& entity) {
        const Layer layer = Places::layer_of(entity.kind);
        return layer != no_layer && !entity.keeps_to_cell ? &first_strays_[layer] : nullptr;
    }

    KindSet present_;
    ByLayer<Slot> first_strays_;
    std::array<Roster, most_lists> lists_{};
};

}  // namespace whipcrack
