// The entities that sleep, in order. They cannot move, so each one's box and kind are kept here for a quick search.
#pragma once

#include "base/fixed_vector.hpp"
#include "engine/store/berth.hpp"
#include "engine/store/geometry.hpp"

namespace whipcrack {

class Sleepers {
public:
    using Slots = FixedVector<Slot, most_entities_at_once>;

    void clear() {
        slots_.clear();
        edges_.clear();
        kind_of_.clear();
        kinds_ = {};
        settled_ = 0;
        quiet_ = {};
    }

    void add(const Entity& entity) {
        const Box box = box_with(extent_of(entity));
        slots_.push_back(entity.slot);
        edges_.push_back(lanes(box.left, box.top, -box.right, -box.bottom));
        kind_of_.push_back(entity.kind);
        kinds_.add(entity.kind);
    }

    /// Takes out those under some pixels. Far outside any room boxes blur, so `confirm` has the last word.
    template <class Test>
    void take_inside(const Box& pixels, Slots& taken, Test confirm) {
        const std::uint64_t limits = lanes(pixels.right, pixels.bottom, -pixels.left, -pixels.top) | lane_tops;
        const auto is_near = [=](std::uint64_t edges) { return ((limits - edges) & lane_tops) == lane_tops; };
        Quiet& quiet = quiet_for(limits);
        const std::uint64_t* first = std::find_if(edges_.begin() + quiet.count, edges_.end(), is_near);
        quiet.count = static_cast<std::size_t>(first - edges_.begin());
        take(quiet.count, taken, [&](std::size_t index) { return is_near(edges_[index]) && confirm(slots_[index]); });
    }

    [[nodiscard]] bool may_hold_any_of(const KindSet& wanted) const { return kinds_.meets(wanted); }

    void take_kinds(const KindSet& wanted, Slots& taken) {
        if (!summoned_.holds(wanted)) settled_ = 0;
        summoned_ |= wanted;
        while (settled_ < slots_.size() && !summoned_.has(kind_of_[settled_])) ++settled_;
        take(settled_, taken, [&](std::size_t index) { return wanted.has(kind_of_[index]); });
        kinds_.remove(wanted);
    }

    [[nodiscard]] const Slots& slots() const { return slots_; }

    template <class Action>
    void each_list(Action action) const {
        action(slots_);
        action(edges_);
        action(kind_of_);
    }

private:
    /// The same few regions are asked about frame after frame. So many of the first sleepers are outside this one.
    struct Quiet {
        std::uint64_t limits = 0;
        std::size_t count = 0;
    };

    /// Four numbers in one word, each under a spare bit, so that one subtraction compares them all.
    static constexpr std::uint64_t lane_tops = 0x8000'8000'8000'8000;
    static std::uint64_t lanes(int a, int b, int c, int d) {
        constexpr int most = 0x3FFF;
        const auto pack = [](int w, int x, int y, int z) {
            const auto lane = [](int value) { return std::uint64_t{static_cast<unsigned>(value + most)}; };
            return lane(w) | (lane(x) << 16) | (lane(y) << 32) | (lane(z) << 48);
        };
        if (static_cast<unsigned>((a + most) | (b + most) | (c + most) | (d + most)) <= 2 * most + 1) [[likely]]
            return pack(a, b, c, d);
        const auto cut = [](int value) { return std::clamp(value, -most, most + 1); };
        return pack(cut(a), cut(b), cut(c), cut(d));
    }

    Quiet& quiet_for(std::uint64_t limits) {
        std::swap(quiet_[0], quiet_[1]);
        if (quiet_[0].limits != limits) quiet_[0] = {limits, 0};
        return quiet_[0];
    }

    template <class Test>
    void take(std::size_t kept, Slots& taken, Test test) {
        const std::size_t count = slots_.size();
        while (kept < count && !test(kept)) ++kept;
        settled_ = std::min(settled_, kept);
        for (Quiet& quiet : quiet_) quiet.count = std::min(quiet.count, kept);
        for (std::size_t index = kept; index < count; ++index) {
            if (test(index)) {
                taken.push_back(slots_[index]);
                continue;
            }
            slots_[kept] = slots_[index];
            edges_[kept] = edges_[index];
            kind_of_[kept++] = kind_of_[index];
        }
        slots_.resize(kept);
        edges_.resize(kept);
        kind_of_.resize(kept);
    }

    KindSet kinds_;            ///< At least those that are here.
    KindSet summoned_;         ///< All that were ever woken by kind.
    std::size_t settled_ = 0;  ///< So many of the first sleepers are of no such kind.
    std::array<Quiet, 2> quiet_{};
    Slots slots_;
    FixedVector<std::uint64_t, most_entities_at_once> edges_;
    FixedVector<Kind, most_entities_at_once> kind_of_;
};

}  // namespace whipcrack
