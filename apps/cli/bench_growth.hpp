// How the cost of play grows with the monsters in view and with the length of a replay.
#pragma once

#include <cstddef>

#include "content/pack.hpp"

namespace whipcrack {

struct Growth {
    double with_monsters = 0;           ///< A frame with 100 monsters in view, against one with 10.
    double with_length = 0;             ///< Playing 20,000 frames, against 2,000.
    std::size_t bytes_with_length = 0;  ///< How much more memory the longer asks for.
};

Growth measure_growth(const Pack& pack);

struct Seeking {
    double slowest_seconds = 0;      ///< Of a hundred leaps about a half-hour replay with 50 monsters in view.
    std::size_t resident_bytes = 0;  ///< The most that the whole program has held, that replay included.
};

Seeking measure_seeking(const Pack& pack);

}  // namespace whipcrack
