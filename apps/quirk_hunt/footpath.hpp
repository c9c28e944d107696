// Whether a level's exit can be reached with no bombs or ropes, judged by its tiles alone.
#pragma once

#include "search/chart.hpp"

namespace whipcrack {

enum class Footpath : std::uint8_t {
    Open,
    TooHigh,  ///< Open tiles lead there, but only up a climb that no jump makes.
    Walled,
};

/// It errs towards Open: a jump may be of any length, no fall hurts, and push blocks are not there.
Footpath footpath_from(const search::Chart& chart, int tile);

}  // namespace whipcrack
