// Slots in no order, each with a box to be found by.
#pragma once

#include "engine/store/berth.hpp"
#include "engine/store/packed_box.hpp"

namespace whipcrack {

class BoxSet {
public:
    void clear() {
        slots_.clear();
        boxes_.clear();
    }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(slots_.size()); }
    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
    Slot& slot(std::size_t index) { return slots_[index]; }
    PackedBox& box(std::size_t index) { return boxes_[index]; }
    PackedBox* boxes() { return boxes_.begin(); }

    void add(Slot slot, FourInts corners) {
        slots_.push_back(slot);
        boxes_.push_back(PackedBox(corners));
    }

    /// The last takes its place, and is given.
    Slot remove(std::size_t index) {
        const Slot last = slots_[index] = slots_[size() - 1];
        boxes_[index] = boxes_[size() - 1];
        slots_.pop_back();
        boxes_.pop_back();
        return last;
    }

    /// Visits the index of each whose box overlaps an area, from the last. It may be removed meanwhile.
    template <class Action>
    [[gnu::always_inline]] void each_meeting(const PackedProbe& area, Action action) const {
        each_picked([&](const PackedBox* eight) { return area.meeting(eight); }, action);
    }

    /// The same, for those that overlap just one of two areas.
    template <class Action>
    [[gnu::always_inline]] void each_crossed(const Box& one, const Box& other, Action action) const {
        if (one == other) return;
        each_picked([first = PackedProbe(one), second = PackedProbe(other)](
                        const PackedBox* eight) { return first.meeting(eight) ^ second.meeting(eight); },
                    action);
    }

    template <class Action>
    void each_roomy_list(Action action) {
        action(slots_);
        action(boxes_);
    }

private:
    template <class Pick, class Action>
    [[gnu::always_inline]] void each_picked(Pick pick, Action action) const {
        // The last eight may reach into unused room, whose hits are passed over.
        const std::size_t count = size();
        const PackedBox* const boxes = boxes_.begin();
        for (std::size_t first = (count + 7) / 8 * 8; first != 0;) {
            first -= 8;
            for (unsigned hits = pick(boxes + first); hits != 0;) [[unlikely]] {
                const auto last = static_cast<unsigned>(std::bit_width(hits)) - 1;
                hits ^= 1U << last;
                if (first + last < count) action(first + last);
            }
        }
    }

    ForEachEntity<Slot> slots_;
    ForEachEntity<PackedBox> boxes_;
};

}  // namespace whipcrack
