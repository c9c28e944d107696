// The entities that sleep, in order. They cannot move, so each one's box and kind are kept here for a quick search.
#pragma once

#include "engine/fixed_vector.hpp"
#include "engine/geometry.hpp"

namespace whipcrack {

template <std::size_t Capacity>
class Sleepers {
public:
    using Slots = FixedVector<Slot, Capacity>;

    void clear() {
        slots_.clear();
        notes_.clear();
        kinds_ = {};
    }

    void add(const Entity& entity) {
        const Box box = extent_of(entity);
        slots_.push_back(entity.slot);
        notes_.push_back({lanes(box.left, box.top, -box.right, -box.bottom), entity.kind});
        kinds_.add(entity.kind);
    }

    /// Takes out those under some pixels. Far outside any room boxes blur, so `confirm` has the last word.
    template <class Test>
    void take_inside(const Box& pixels, Slots& taken, Test confirm) {
        const std::uint64_t limits = lanes(pixels.right, pixels.bottom, -pixels.left, -pixels.top) | lane_tops;
        take(taken, [&](std::size_t index) {
            return ((limits - notes_[index].edges) & lane_tops) == lane_tops && confirm(slots_[index]);
        });
    }

    void take_kinds(const KindSet& wanted, Slots& taken) {
        if (!kinds_.meets(wanted)) return;
        take(taken, [&](std::size_t index) { return wanted.has(notes_[index].kind); });
        kinds_.remove(wanted);
    }

    [[nodiscard]] const Slots& slots() const { return slots_; }

private:
    struct Note {
        std::uint64_t edges;
        Kind kind;
    };

    /// Four numbers in one word, each under a spare bit, so that one subtraction compares them all.
    static constexpr std::uint64_t lane_tops = 0x8000'8000'8000'8000;
    static std::uint64_t lanes(int a, int b, int c, int d) {
        constexpr int most = 0x3FFF;
        const auto lane = [=](int value) { return static_cast<std::uint64_t>(std::clamp(value, -most, +most) + most); };
        return lane(a) | (lane(b) << 16) | (lane(c) << 32) | (lane(d) << 48);
    }

    template <class Test>
    void take(Slots& taken, Test test) {
        const std::size_t count = slots_.size();
        std::size_t kept = 0;
        while (kept < count && !test(kept)) ++kept;
        for (std::size_t index = kept; index < count; ++index) {
            if (test(index)) {
                taken.push_back(slots_[index]);
                continue;
            }
            slots_[kept] = slots_[index];
            notes_[kept++] = notes_[index];
        }
        slots_.shorten(kept);
        notes_.shorten(kept);
    }

    Slots slots_;
    FixedVector<Note, Capacity> notes_;
    KindSet kinds_;  ///< At least those that are here.
};

}  // namespace whipcrack
