// The order of things as numbers, so that only what changes places needs to be touched.
//
// The original keeps a list of what is awake and one of what sleeps. Whatever is created, woken or put to sleep goes to
// the end of one. Each draw sorts the waking list by depth, keeping the order of equals.
//
// A rank has three parts. Its turn says when it woke, in the level's last round of sleeping and waking. Its shelf is
// its depth, if it had been sorted by then. Those two are its band, and its number settles ties.
#pragma once

#include <bit>
#include <cassert>
#include <utility>

#include "engine/store/entity.hpp"

namespace whipcrack {

enum class Turn : std::uint8_t {
    Asleep,
    Kept,
    Woken,
    Summoned,  ///< The first of many: see Summons.
    Regained = 125,
    Lingering,
    Newcomer,
};

class Ranks {
public:
    using Shelf = std::uint32_t;
    static constexpr Shelf unsorted = 16383;

    static constexpr Rank band(Turn turn, Shelf shelf) {
        return (Rank{static_cast<std::uint8_t>(turn)} << turn_shift) | (Rank{shelf} << shelf_shift);
    }
    static constexpr Rank band_in(Rank rank) { return rank >> shelf_shift << shelf_shift; }
    static constexpr Turn turn_in(Rank rank) { return static_cast<Turn>(rank >> turn_shift); }
    static constexpr Rank number_in(Rank rank) { return rank - band_in(rank); }

    /// Behind, or before, all that a band has had.
    Rank last_in(Rank band) { return band | next_number_++; }
    Rank first_in(Rank band) { return band | --first_number_; }
    /// The first of so many numbers, which are behind all that any band has had.
    Rank take_numbers(Rank count) { return std::exchange(next_number_, next_number_ + count); }

    /// The same for sleepers, whose ranks are bare numbers of their own.
    Rank take_sleepers_numbers(Rank count) { return std::exchange(next_asleep_, next_asleep_ + count); }

    [[nodiscard]] Rank next_number() const { return next_number_; }
    /// Grows whenever anything is created, put to sleep or woken, and with each sort.
    [[nodiscard]] Rank numbers_taken() const { return next_number_ + next_asleep_; }

    /// A sort changes no rank. It is left pending, until the lists take up a new order.
    void sort(std::size_t entities) {
        next_number_ += entities;
        sorted_below_ = last_sorted_ = next_number_;
        is_sort_pending_ = true;
    }
    void take_up_sort() { is_sort_pending_ = false; }
    [[nodiscard]] bool is_sort_pending() const { return is_sort_pending_; }
    [[nodiscard]] bool was_sorted(const Body& body) const { return number_in(body.rank) < sorted_below_; }

    /// Behind all that the last sort had and before all that came since, but before any that this gave already.
    Rank last_of_sorted() { return band(Turn::Newcomer, unsorted) | --last_sorted_; }

    /// The waking list goes by this, and then by rank.
    [[nodiscard]] Shelf shelf_of(const Body& body) const {
        if (!is_sort_pending_) return turn_in(body.rank) == Turn::Kept ? shelf_in(body.rank) : unsorted;
        if (!was_sorted(body)) return unsorted;
        return shelf_at(body.is_terrain ? traits_of(body.kind).depth : static_cast<const Entity&>(body).sorted_depth);
    }
    [[nodiscard]] bool is_before(const Body& one, const Body& other) const {
        return std::pair(shelf_of(one), one.rank) < std::pair(shelf_of(other), other.rank);
    }

private:
    static constexpr int shelf_shift = 43;
    static constexpr int turn_shift = 57;

    static constexpr Shelf shelf_in(Rank rank) { return static_cast<Shelf>(rank >> shelf_shift) & unsorted; }

    /// The few depths past `finest` are each ten times another.
    static constexpr Shelf shelf_at(int depth) {
        constexpr Shelf finest = 16000;
        assert(depth >= 0);
        const auto deep = static_cast<Shelf>(depth);
        return finest + 32 - (deep <= finest ? deep : finest + static_cast<Shelf>(std::bit_width(deep)));
    }

    Rank first_number_ = Rank{1} << (shelf_shift - 2);
    Rank next_number_ = first_number_;
    Rank next_asleep_ = 0;
    Rank sorted_below_ = 0;
    Rank last_sorted_ = 0;
    bool is_sort_pending_ = false;
};

/// Its place in the lists by kind and family.
inline Rank listed_rank_of(const Body& body) {
    return body.is_terrain ? body.rank : static_cast<const Entity&>(body).listed_rank;
}

}  // namespace whipcrack
