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

}  // namespace whipcrack
