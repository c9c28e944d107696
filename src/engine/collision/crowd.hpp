// The boxes of the waking entities of some kinds, ready for another box to be tried against them all.
#pragma once

#include "engine/store/eight_boxes.hpp"
#include "engine/store/entities.hpp"

namespace whipcrack {

class Crowd {
public:
    static constexpr std::size_t capacity = 4096;

    /// Takes them as they stand now. No more than `capacity` entities may be awake.
    template <class Test>
    void gather(const Entities& entities, Test is_wanted) {
        // As `push_back_if`, with the count in a register.
        std::size_t count = 0;
        for (const Slot slot : entities.awake()) {
            members_[count] = &entities[slot];
            count += std::size_t{is_wanted(entities[slot].kind)};
        }
        count_ = count;
        for (std::size_t index = 0; index < count; ++index) corners_[index].four = corners_of(*members_[index]);
        std::fill_n(&corners_[count], 7, Corners{});
        for (std::size_t first = 0; first < count; first += 8) eights_[first / 8] = EightBoxes(&corners_[first]);
    }

    [[nodiscard]] bool has_moved() const {
        FourInts differences{};
        for (std::size_t index = 0; index < count_; ++index)
            differences |= corners_of(*members_[index]) ^ corners_[index].four;
        return any_lane(differences != 0);
    }

    /// Visits the active ones whose boxes overlap an entity's, and far outside the room perhaps some more.
    template <class Action>
    void each_overlapping(const Entity& entity, Action action) const {
        const EightBoxes box(corners_of(entity));
        for (std::size_t first = 0; first < count_; first += 8) {
            for (unsigned hits = eights_[first / 8].meeting(box); hits != 0; hits &= hits - 1) [[unlikely]] {
                const std::size_t index = first + static_cast<unsigned>(std::countr_zero(hits));
                if (index < count_ && members_[index] != &entity && members_[index]->active()) action(*members_[index]);
            }
        }
    }

private:
    std::size_t count_ = 0;
    std::array<const Entity*, capacity> members_;
    std::array<Corners, capacity + 7> corners_;
    std::array<EightBoxes, capacity / 8> eights_;
};

}  // namespace whipcrack
