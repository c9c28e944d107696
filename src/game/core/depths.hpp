// How far back rules put things. A depth is a rule as well as a look: things act from the back to the front.
#pragma once

namespace whipcrack::depth {

inline constexpr int foremost = 0;
inline constexpr int foreground = 1;
inline constexpr int fringe = 3;
inline constexpr int flier = 40;
inline constexpr int before_hero = 49;
inline constexpr int hero = 50;
inline constexpr int behind_hero = 51;
inline constexpr int monster = 60;
inline constexpr int mural = 99;
inline constexpr int ground = 100;
inline constexpr int behind_ground = 101;
inline constexpr int piggyback = 120;
inline constexpr int inside_moai = 150;
inline constexpr int inside_ship = 160;
inline constexpr int behind_totem = 995;
inline constexpr int submerged = 999;
inline constexpr int in_doorway = 999;
inline constexpr int through_doorway = 1000;
inline constexpr int poster = 9004;
inline constexpr int scenery = 9005;
inline constexpr int statue = 10001;
inline constexpr int painting = 10002;

}  // namespace whipcrack::depth
