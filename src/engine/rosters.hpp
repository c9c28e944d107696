// The waking entities by kind and by family, as lists that are threaded through the entities themselves.
#pragma once

#include "engine/kind_lists.hpp"
#include "engine/places.hpp"

namespace whipcrack {

struct alignas(8) Roster {
    Slot head = no_slot;
    Slot tail = no_slot;
    std::uint16_t count = 0;
};

template <std::size_t Capacity>
class Rosters {
public:
    using Slots = FixedVector<Slot, Capacity>;

    Rosters() { clear(); }

    void clear() {
        terrain_kinds_ = {};
        drop_entities();
    }

    void add_terrain(Kind kind) {
        terrain_kinds_.add(kind);
        present_.add(kind);
    }

    template <class Actors>
    void add(Entity& entity, Actors& actors) {
        const std::size_t kind = index_of(entity.kind);
        present_.add(entity.kind);
        entity.rank = static_cast<std::uint16_t>(order_.size());
        order_.push_back(entity.slot);
        note_if_stray(entity);
        for (std::size_t link = 0; link < kind_lists.joined_count[kind]; ++link) {
            Roster& joined = lists_[kind_lists.joined[kind][link]];
            (joined.tail == no_slot ? joined.head : actors[joined.tail].next_in_list[link]) = entity.slot;
            entity.next_in_list[link] = no_slot;
            joined.tail = entity.slot;
            ++joined.count;
        }
    }

    template <class Actors>
    void rebuild(const Slots& order, Actors& actors) {
        // Mostly the same entities have just slept and woken as on the frame before.
        if (std::equal(order.begin(), order.end(), order_.begin(), order_.end())) return;
        drop_entities();
        order_ = order;
        // From the back, so that each entity has only itself and its lists' heads to change.
        for (std::size_t rank = order.size(); rank-- > 0;) {
            Entity& entity = actors[order[rank]];
            entity.rank = static_cast<std::uint16_t>(rank);
            note_if_stray(entity);
            const std::size_t kind = index_of(entity.kind);
            if (lists_[kind].count == 0) present_.add(entity.kind);
            for (std::size_t link = 0; link < kind_lists.joined_count[kind]; ++link) {
                Roster& joined = lists_[kind_lists.joined[kind][link]];
                if (joined.count++ == 0) joined.tail = entity.slot;
                entity.next_in_list[link] = std::exchange(joined.head, entity.slot);
            }
        }
    }

    const Roster& operator[](ListName name) const { return lists_[name.number]; }
    [[nodiscard]] const KindSet& present() const { return present_; }
    [[nodiscard]] Slot first_stray(std::size_t layer) const { return first_strays_[layer]; }

private:
    void note_if_stray(Entity& entity) {
        if (const std::size_t layer = Places::layer_of(entity.kind); layer != Places::no_layer && !entity.keeps_to_cell)
            entity.next_nearby = std::exchange(first_strays_[layer], entity.slot);
    }

    void drop_entities() {
        static constexpr std::array<Roster, kind_lists.count> empty{};
        lists_ = empty;  // Quicker than filling.
        first_strays_.fill(no_slot);
        order_.clear();
        present_ = terrain_kinds_;
    }

    KindSet present_;
    KindSet terrain_kinds_;
    std::array<Slot, Places::no_layer> first_strays_{};
    std::array<Roster, kind_lists.count> lists_{};
    Slots order_;
};

}  // namespace whipcrack
