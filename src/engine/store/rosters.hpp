// The waking entities by kind and by family, as lists that are threaded through the entities themselves.
#pragma once

#include <cstring>

#include "engine/store/places.hpp"

namespace whipcrack {

struct alignas(8) Roster {
    Slot head = no_slot;
    Slot tail = no_slot;
    std::uint16_t count = 0;
};

class Rosters {
public:
    using Slots = FixedVector<Slot, most_entities_at_once>;

    Rosters() { clear(); }

    void clear() {
        present_ = {};
        first_strays_.values.fill(no_slot);
        lists_ = {};
        order_.clear();
    }

    void add_terrain(Kind kind) { present_.add(kind); }

    void add(Entity& entity, Berths& berths) {
        entity.rank = static_cast<std::uint16_t>(order_.size());
        order_.push_back(entity.slot);
        join(entity, berths);
    }

    /// Mostly only a few have come, gone or changed places, and only they are threaded anew.
    void rebuild(const Slots& order, Berths& berths) {
        const std::size_t kept = shared_start(order, order_);
        if (kept == order.size() && kept == order_.size()) return;
        Changes joining;
        for (std::size_t rank = kept; rank < order.size(); ++rank) {
            Entity& entity = berths[order[rank]];
            if (!is_ranked_in(order_, entity)) [[unlikely]]
                note(joining, entity.slot);
            entity.rank = static_cast<std::uint16_t>(rank);
        }
        Changes leaving;
        for (std::size_t old_rank = kept, next_rank = kept; old_rank < order_.size(); ++old_rank) {
            const Entity& entity = berths[order_[old_rank]];
            const bool stays = is_ranked_in(order, entity);
            // Those whose ranks still rise are left alone. One that leaps counts as moved, or all after it would.
            if (stays && entity.rank - next_rank <= longest_step) [[likely]] {
                next_rank = entity.rank + 1U;
                continue;
            }
            note(leaving, entity.slot);
            if (stays) note(joining, entity.slot);
        }
        order_ = order;
        if (leaving.size() + joining.size() > most_changes) return thread_all(berths);
        for (const Slot slot : leaving) leave(berths[slot], berths);
        for (const Slot slot : joining) join(berths[slot], berths);
    }

    const Roster& operator[](ListName name) const { return lists_[name.number]; }
    [[nodiscard]] const Slots& order() const { return order_; }
    [[nodiscard]] const KindSet& present() const { return present_; }
    [[nodiscard]] Slot first_stray(Layer layer) const { return first_strays_[layer]; }

private:
    static constexpr std::size_t longest_step = 8;
    /// Each change searches its lists, so past some number it is quicker to start afresh.
    static constexpr std::size_t most_changes = 40;
    using Changes = FixedVector<Slot, most_changes + 1>;

    static void note(Changes& changes, Slot slot) {
        if (!changes.full()) changes.push_back(slot);
    }

    static bool is_ranked_in(const Slots& order, const Entity& entity) {
        return entity.rank < order.size() && order[entity.rank] == entity.slot;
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

    void thread_all(Berths& berths) {
        present_ &= kind_tables.terrain;
        first_strays_.values.fill(no_slot);
        lists_ = {};
        for (const Slot slot : order_) join(berths[slot], berths);
    }

    /// It takes its place by rank.
    [[gnu::always_inline]] void join(Entity& entity, Berths& berths) {
        const Slot slot = entity.slot;
        present_.add(entity.kind);
        if (Slot* const stray = first_stray_for(entity)) entity.next_nearby = std::exchange(*stray, slot);
        each_list_of(entity.kind, [&](Roster& list, std::size_t link) {
            Slot* place = &list.head;
            if (list.count++ == 0) {
                list.tail = slot;
            } else if (Entity& last = berths[list.tail]; last.rank < entity.rank) {
                place = &last.next_in_list[link];
                list.tail = slot;
            } else {
                while (berths[*place].rank < entity.rank) place = &berths[*place].next_in_list[link];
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

    static std::size_t shared_start(const Slots& one, const Slots& other) {
        constexpr std::size_t stride = 8;
        const std::size_t most = std::min(one.size(), other.size());
        std::size_t same = 0;
        while (same + stride <= most && std::memcmp(&one[same], &other[same], stride * sizeof(Slot)) == 0)
            same += stride;
        while (same < most && one[same] == other[same]) ++same;
        return same;
    }

    KindSet present_;
    ByLayer<Slot> first_strays_;
    std::array<Roster, most_lists> lists_{};
    Slots order_;
};

}  // namespace whipcrack
