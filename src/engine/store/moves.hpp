// Bodies that are about to change places together: to sleep, to wake, to go, or to join another band.
#pragma once

#include <algorithm>

#include "engine/store/berth.hpp"
#include "engine/store/ranks.hpp"
#include "engine/store/terrain.hpp"

namespace whipcrack {

struct BodyMove {
    Rank band;
    Rank rank;
    Body* body;

    bool operator<(const BodyMove& other) const { return band != other.band ? band < other.band : rank < other.rank; }
};

class Moves : public ForEachEntity<BodyMove, Terrain::capacity> {
public:
    /// Bodies that came together have ranks close together. They can keep their distances, and need no sorting.
    struct Spread {
        static constexpr Rank widest = 2 * Terrain::capacity;

        Rank lowest = 0;
        Rank highest = ~Rank{0};
        Rank last_band = 0;

        [[nodiscard]] bool is_narrow() const { return highest - lowest < widest; }
    };

    /// There must be some.
    [[nodiscard]] Spread spread() const {
        Spread all{begin()->rank, begin()->rank};
        for (const BodyMove& move : *this)
            all = {std::min(all.lowest, move.rank), std::max(all.highest, move.rank),
                   std::max(all.last_band, move.band)};
        return all;
    }

    /// By band, and then by rank.
    [[gnu::noinline]] void sort() {
        if (!std::ranges::is_sorted(*this, std::less{})) std::ranges::sort(*this, std::less{});
    }

    /// Gives each the rank that it will have asleep, in that order. Their bands must be shelves.
    [[gnu::noinline]] void rank_as_sleepers(Ranks& ranks) {
        // Most of a new level falls asleep at once.
        if (const Spread all = size() > 64 ? spread() : Spread{}; all.is_narrow()) {
            const Rank first = ranks.take_sleepers_numbers(Spread::widest * (all.last_band + 1));
            for (BodyMove& move : *this) move.rank = first + (move.band * Spread::widest) + (move.rank - all.lowest);
            return;
        }
        sort();
        for (Rank next = ranks.take_sleepers_numbers(size()); BodyMove & move : *this) move.rank = next++;
    }
};

}  // namespace whipcrack
