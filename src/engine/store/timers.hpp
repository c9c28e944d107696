#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace whipcrack {

/// One of an entity's eight countdowns. All entities' timers 0 run before any timer 1, so the number is a rule.
enum class Timer : std::uint8_t {};
inline constexpr std::size_t timer_count = 8;

/// The frames left on each. One that is not running is below 0.
class Timers {
public:
    std::int16_t& operator[](Timer timer) { return frames_[static_cast<std::size_t>(timer)]; }
    std::int16_t operator[](Timer timer) const { return frames_[static_cast<std::size_t>(timer)]; }

    [[nodiscard]] bool any_runs() const {
        constexpr std::uint64_t signs = 0x8000'8000'8000'8000;
        const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(frames_);
        return (words[0] & words[1] & signs) != signs;
    }

    /// From now on, each that runs in `other` runs here too, for no particular time.
    void include(const Timers& other) {
        for (std::size_t timer = 0; timer < timer_count; ++timer) frames_[timer] &= other.frames_[timer];
    }

private:
    std::array<std::int16_t, timer_count> frames_{-1, -1, -1, -1, -1, -1, -1, -1};
};

}  // namespace whipcrack
