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
        fingers_ = {};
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
                if (const Slot near = finger_before(rank, list, link, berths); near != no_slot)
                    place = &berths[near].next_in_list[link];
                while (berths[*place].listed_rank < rank) place = &berths[*place].next_in_list[link];
            }
            fingers_[link] = {number_of(list), slot};
            entity.next_in_list[link] = std::exchange(*place, slot);
        });
    }

    void leave(const Entity& entity, Berths& berths) {
        if (Slot* stray = first_stray_for(entity)) {
            while (*stray != entity.slot) stray = &berths[*stray].next_nearby;
            *stray = entity.next_nearby;
        }
        each_list_of(entity.kind, [&](Roster& list, std::size_t link) {
            Slot before = finger_before(entity.listed_rank, list, link, berths);
            Slot* place = before != no_slot ? &berths[before].next_in_list[link] : &list.head;
            while (*place != entity.slot) {
                before = *place;
                place = &berths[before].next_in_list[link];
            }
            *place = entity.next_in_list[link];
            if (list.tail == entity.slot) list.tail = before;
            --list.count;
            fingers_[link] = {before != no_slot ? number_of(list) : Finger{}.list, before};
        });
        if (lists_[index_of(entity.kind)].count == 0 && !traits_of(entity.kind).has(kind_flag::terrain))
            present_.remove(entity.kind);
    }

    const Roster& operator[](ListName name) const { return lists_[name.number]; }
    [[nodiscard]] const KindSet& present() const { return present_; }
    [[nodiscard]] Slot first_stray(Layer layer) const { return first_strays_[layer]; }

private:
    /// Where a list was last changed. Many come or go at once, in order, so the next change is mostly just behind.
    struct Finger {
        std::uint32_t list = most_lists;
        Slot slot = no_slot;
    };

    [[nodiscard]] std::uint32_t number_of(const Roster& list) const {
        return static_cast<std::uint32_t>(&list - lists_.data());
    }
    [[nodiscard]] Slot finger_before(Rank rank, const Roster& list, std::size_t link, const Berths& berths) const {
        const auto [number, slot] = fingers_[link];
        return number == number_of(list) && berths[slot].listed_rank < rank ? slot : no_slot;
    }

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
    std::array<Finger, 3> fingers_;  ///< By link.
    std::array<Roster, most_lists> lists_{};
};

}  // namespace whipcrack
