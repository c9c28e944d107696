// The waking entities by kind and by family, as lists that are threaded through the entities themselves.
#pragma once

#include <cstring>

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
        present_ = {};
        first_strays_.fill(no_slot);
        lists_ = {};
        order_.clear();
        tails_before_.clear();
    }

    void add_terrain(Kind kind) { present_.add(kind); }

    template <class Actors>
    void add(Entity& entity, Actors& actors) {
        order_.push_back(entity.slot);
        tails_before_.push_back({});
        join(entity, order_.size() - 1, actors);
    }

    /// Only the end is redone. Most changes are to short-lived things in front, or to what has just slept and woken.
    template <class Actors>
    void rebuild(const Slots& order, Actors& actors) {
        const std::size_t kept = shared_start(order, order_);
        for (std::size_t rank = order_.size(); rank-- > kept;) leave(actors[order_[rank]], tails_before_[rank], actors);
        order_ = order;
        tails_before_.resize(order.size());
        for (std::size_t rank = kept; rank < order.size(); ++rank) join(actors[order[rank]], rank, actors);
    }

    const Roster& operator[](ListName name) const { return lists_[name.number]; }
    [[nodiscard]] const KindSet& present() const { return present_; }
    [[nodiscard]] Slot first_stray(std::size_t layer) const { return first_strays_[layer]; }

private:
    using Tails = std::array<Slot, 4>;  ///< By link, and one to spare, as eight bytes are quicker to find.

    template <class Action>
    [[gnu::always_inline]] void each_list_of(Kind kind, Action action) {
        const auto& families = kind_lists.families_of[index_of(kind)];
        action(lists_[index_of(kind)], 0);
        if (families[0] != KindLists::none) action(lists_[families[0]], 1);
        if (families[1] != KindLists::none) action(lists_[families[1]], 2);
    }

    template <class Actors>
    static Slot& link_after(Roster& list, std::size_t link, Actors& actors) {
        return list.tail == no_slot ? list.head : actors[list.tail].next_in_list[link];
    }

    /// Null unless it is a stray.
    Slot* first_stray_for(const Entity& entity) {
        const std::size_t layer = Places::layer_of(entity.kind);
        return layer != Places::no_layer && !entity.keeps_to_cell ? &first_strays_[layer] : nullptr;
    }

    template <class Actors>
    [[gnu::always_inline]] void join(Entity& entity, std::size_t rank, Actors& actors) {
        const Slot slot = entity.slot;
        const Kind kind = entity.kind;
        entity.rank = static_cast<std::uint16_t>(rank);
        entity.next_in_list = {no_slot, no_slot, no_slot};
        present_.add(kind);
        if (Slot* const stray = first_stray_for(entity)) entity.next_nearby = std::exchange(*stray, slot);
        each_list_of(kind, [&](Roster& list, std::size_t link) {
            tails_before_[rank][link] = list.tail;
            link_after(list, link, actors) = slot;
            list.tail = slot;
            ++list.count;
        });
    }

    /// Undoes the last `join`.
    template <class Actors>
    [[gnu::always_inline]] void leave(const Entity& entity, const Tails& tails, Actors& actors) {
        const Kind kind = entity.kind;
        if (Slot* const stray = first_stray_for(entity)) *stray = entity.next_nearby;
        each_list_of(kind, [&](Roster& list, std::size_t link) {
            list.tail = tails[link];
            link_after(list, link, actors) = no_slot;
            --list.count;
        });
        if (lists_[index_of(kind)].count == 0 && !has_flag(kind, kind_flag::terrain)) present_.remove(kind);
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
    std::array<Slot, Places::no_layer> first_strays_{};
    std::array<Roster, kind_lists.count> lists_{};
    Slots order_;
    FixedVector<Tails, Capacity> tails_before_;  ///< By rank: where each entity's lists ended before it joined.
};

}  // namespace whipcrack
