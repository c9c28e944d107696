#pragma once

namespace whipcrack {

/// Whole pixels, with all four edges included.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr bool operator==(const Box&) const = default;
};

inline constexpr Box everywhere{-(1 << 20), -(1 << 20), 1 << 20, 1 << 20};
inline constexpr Box no_pixels{1 << 20, 1 << 20, -(1 << 20), -(1 << 20)};

}  // namespace whipcrack
