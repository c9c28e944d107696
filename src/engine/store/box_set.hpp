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
    [[nodiscard]] PackedBox box(std::size_t index) const { return boxes_[index]; }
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
        whipcrack::each_meeting(boxes_, area, action);
    }

    /// The same, for those that overlap just one of two areas.
    template <class Action>
    [[gnu::always_inline]] void each_crossed(const Box& one, const Box& other, Action action) const {
        if (one == other) return;
        each_picked(
            boxes_,
            [first = PackedProbe(one), second = PackedProbe(other)](const PackedBox* eight) {
                return first.meeting(eight) ^ second.meeting(eight);
            },
            action);
    }

    /// The same, for those that miss one area and overlap another.
    template <class Action>
    [[gnu::always_inline]] void each_entered(const Box& missed, const Box& met, Action action) const {
        each_picked(
            boxes_,
            [first = PackedProbe(missed), second = PackedProbe(met)](const PackedBox* eight) {
                return ~first.meeting(eight) & second.meeting(eight);
            },
            action);
    }

    /// The same, for those that miss an area.
    template <class Action>
    void each_missing(const PackedProbe& area, Action action) const {
        each_picked(boxes_, [&](const PackedBox* eight) { return area.meeting(eight) ^ 255U; }, action);
    }

    /// Whether any whose box misses an area passes a test.
    template <class Test>
    [[nodiscard]] bool any_missing(const PackedProbe& area, Test test) const {
        for (std::size_t first = 0; first < size(); first += 8)
            for (unsigned misses = area.meeting(boxes_.begin() + first) ^ 255U; misses != 0; misses &= misses - 1) {
                const std::size_t index = first + static_cast<unsigned>(std::countr_zero(misses));
                if (index < size() && test(slots_[index])) return true;
            }
        return false;
    }

    template <class Action>
    void each_roomy_list(Action action) {
        action(slots_);
        action(boxes_);
    }

private:
    ForEachEntity<Slot> slots_;
    ForEachEntity<PackedBox> boxes_;
};

}  // namespace whipcrack
