// After Olmec: the great chest, a ride up the volcano, and a landing in the desert.
#pragma once

#include "game/screens/stand_ins.hpp"

namespace whipcrack {

/// The step of his stand-in in the chest's room.
void walk_to_the_lift(Play& play, Walker& walker);

/// The pages of the final score.
namespace finale_page {
inline constexpr int heading = 1;
inline constexpr int caption = 2;
inline constexpr int money = 3;
inline constexpr int bonus = 4;
inline constexpr int time = 5;
inline constexpr int kills = 6;
inline constexpr int saves = 7;
inline constexpr int epitaph = 8;
}  // namespace finale_page

}  // namespace whipcrack
