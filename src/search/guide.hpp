// Judges how far a world is from its aim.
#pragma once

#include <unordered_map>

#include "search/times.hpp"

namespace whipcrack::search {

/// What supplies are worth, in frames.
struct Prices {
    float heart = 0;
    float bomb = 0;
    float rope = 0;

    [[nodiscard]] float of(const Run& run) const;
};

/// What a search minds among the things that are awake.
struct Surroundings {
    explicit Surroundings(const World& world);

    const Entity* olmec = nullptr;
    FixedVector<const Entity*, 4> lit_bombs;
    bool has_rope_in_flight = false;
    bool has_foe_near = false;
};

class Guide {
public:
    explicit Guide(const Aim& aim) : aim_(aim) {}

    /// For the world as it stands. It takes far longer than a frame, and what it gives lasts as long as the guide.
    const Times& times_for(const World& world, const Surroundings& around);

    /// `times` may be for the world as it was a moment ago.
    [[nodiscard]] float frames_left(const World& world, const Surroundings& around, const Times& times) const;

    /// It differs whenever `times_for` should be asked again.
    [[nodiscard]] std::uint64_t layout_of(const World& world, const Surroundings& around) const;

    /// The times take much memory, so a search that has this many does better to give up.
    [[nodiscard]] bool is_full() const { return by_chart_.size() > 4000; }

    /// In frames, besides getting there.
    [[nodiscard]] int work_left(const World& world) const;

private:
    [[nodiscard]] const Entity* target_in(const World& world) const;

    Aim aim_;
    std::unordered_map<std::uint64_t, Times> by_chart_;
};

}  // namespace whipcrack::search
