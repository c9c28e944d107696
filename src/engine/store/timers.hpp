#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/math/lanes.hpp"

namespace whipcrack {

/// One of an entity's eight countdowns. All entities' timers 0 run before any timer 1, so the number is a rule.
enum class Timer : std::uint8_t {};
inline constexpr std::size_t timer_count = 8;

/// The frames left on each. One that is not running has -1.
class Timers {
public:
    std::int16_t& operator[](Timer timer) { return frames_[static_cast<std::size_t>(timer)]; }
    std::int16_t operator[](Timer timer) const { return frames_[static_cast<std::size_t>(timer)]; }

    [[nodiscard]] bool any_runs() const {
        const auto halves = std::bit_cast<std::array<std::int64_t, 2>>(frames_);
        return (halves[0] & halves[1]) != -1;
    }

    /// Such a one runs for a frame more.
    [[nodiscard]] bool any_has_just_ended() const { return lane_bits(lanes() == 0) != 0; }

    [[nodiscard]] bool any_is_about_to_end() const { return lane_bits(lanes() == 1) != 0; }

    /// Takes a frame off each that runs both here and in `counted`.
    void count_down(const Timers& counted) {
        frames_ = std::bit_cast<Frames>(lanes() + ((lanes() | counted.lanes()) >= 0));
    }

    /// From now on, each that runs in `other` runs here too, for no particular time.
    void include(const Timers& other) { frames_ = std::bit_cast<Frames>(lanes() & other.lanes()); }
    void include_all() { frames_ = {}; }

    /// A bit for each.
    [[nodiscard]] unsigned running() const { return ~lane_bits(lanes()) & 255U; }

private:
    using Frames = std::array<std::int16_t, timer_count>;

    [[nodiscard]] EightShorts lanes() const { return std::bit_cast<EightShorts>(frames_); }

    Frames frames_{-1, -1, -1, -1, -1, -1, -1, -1};
};

}  // namespace whipcrack
