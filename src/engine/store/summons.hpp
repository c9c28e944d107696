#pragma once

#include "engine/store/ranks.hpp"

namespace whipcrack {

/// Up to 32 families that are woken one after another, wherever they are.
class Summons {
public:
    Summons(std::initializer_list<Kind> families) {
        turns_.fill(Turn::Asleep);
        for (auto turn = static_cast<int>(Turn::Summoned); const Kind family : families) {
            members_of(family).each([&](Kind kind) {
                if (!members_.has(kind)) turns_[index_of(kind)] = static_cast<Turn>(turn + 1);
            });
            members_ |= members_of(family);
            turn += 2;
        }
    }

    [[nodiscard]] const KindSet& members() const { return members_; }

    /// For one that has only just fallen asleep. It is `Asleep` for a kind that is not woken.
    [[nodiscard]] Turn turn_of(Kind kind) const { return turns_[index_of(kind)]; }
    /// Those that were asleep already come first.
    [[nodiscard]] Turn turn_of_sleeper(Kind kind) const {
        return static_cast<Turn>(static_cast<int>(turn_of(kind)) - 1);
    }

private:
    KindSet members_;
    std::array<Turn, most_kinds> turns_;
};

}  // namespace whipcrack
