// The boxes of the waking entities of some kinds, edge by edge, so that another box is tried against four at a time.
#pragma once

#include <utility>

#include "engine/entities.hpp"

namespace whipcrack {

template <class Actor>
class Crowd {
public:
    /// Takes them as they stand now.
    template <class Test>
    void gather(const Entities<Actor>& entities, Test is_wanted) {
        // They are picked out with no branch to guess, which would cost more than all the rest.
        std::size_t count = 0;
        for (const Slot slot : entities.awake()) {
            members_[count] = &entities[slot];
            count += std::size_t{is_wanted(entities[slot].kind)};
        }
        count_ = count;
        for (std::size_t index = 0; index < count; ++index) corners_[index].four = corners_of(*members_[index]);
        std::fill_n(&corners_[count], 3, Corners{});
        for (std::size_t first = 0; first < count; first += 4) edges_[first / 4] = edges_from(&corners_[first]);
    }

    [[nodiscard]] bool has_moved() const {
        FourInts differences{};
        for (std::size_t index = 0; index < count_; ++index)
            differences |= corners_of(*members_[index]) ^ corners_[index].four;
        return any_lane(differences != 0);
    }

    /// Visits the active ones whose boxes overlap an entity's.
    template <class Action>
    void each_overlapping(const Entity& entity, Action action) const {
        const Box box = box_of(entity);
        for (std::size_t first = 0; first < count_; first += 4) {
            for (unsigned hits = edges_[first / 4].meeting(box); hits != 0; hits &= hits - 1) [[unlikely]] {
                const std::size_t index = first + static_cast<unsigned>(std::countr_zero(hits));
                if (index < count_ && members_[index] != &entity && members_[index]->active()) action(*members_[index]);
            }
        }
    }

private:
    static constexpr std::size_t capacity = Entities<Actor>::capacity;

    struct Corners {
        FourInts four;
    };

    static FourBoxes edges_from(const Corners* boxes) {
        const auto weave = [](FourInts a, FourInts b) {
            return std::pair{picked<0, 4, 1, 5>(a, b), picked<2, 6, 3, 7>(a, b)};
        };
        const auto [near_even, far_even] = weave(boxes[0].four, boxes[2].four);
        const auto [near_odd, far_odd] = weave(boxes[1].four, boxes[3].four);
        const auto [lefts, tops] = weave(near_even, near_odd);
        const auto [rights, bottoms] = weave(far_even, far_odd);
        return {lefts, tops, rights, bottoms};
    }

    std::size_t count_ = 0;
    std::array<const Entity*, capacity> members_;
    std::array<Corners, capacity + 3> corners_;
    std::array<FourBoxes, capacity / 4> edges_;
};

}  // namespace whipcrack
