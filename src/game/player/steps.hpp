// The parts of the player's frame, in their order. player.cpp calls them.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

namespace player_timer {
inline constexpr Timer first_remark{0};
inline constexpr Timer second_remark{1};
inline constexpr Timer climbing_sound{2};
inline constexpr Timer bomb_arrow_flash{3};
inline constexpr Timer third_remark{4};
inline constexpr Timer jetpack_spark{7};
}  // namespace player_timer

/// What he touches as the frame begins. He goes by this even after he has moved.
struct Surroundings {
    Contacts walls;
    bool block_left = false;  ///< One that can be pushed.
    bool block_right = false;
    bool on_platform = false;
    bool in_platform = false;
    bool at_ladder = false;
    bool water_overhead = false;
    bool on_ice = false;
    Point start;

    [[nodiscard]] bool wall(Facing side) const { return by_side(side, walls.left, walls.right); }
};

// condition.cpp
void keep_up(Play& play, Actor& hero);
void feel_surroundings(Play& play, Actor& hero);
void track_fall(Play& play, Actor& hero);
void tumble(Play& play, Actor& hero);
void look_around(Play& play);

// controls.cpp, clinging.cpp, motion.cpp, pose.cpp
void obey_keys(Play& play, Actor& hero);
void climb(Play& play, Actor& hero, const Surroundings& around);
void catch_ledge(Play& play, Actor& hero, const Surroundings& around);
void hang(Play& play, Actor& hero);
void step_down_from_platform(Play& play, Actor& hero);
void catch_ladder(Play& play, Actor& hero);
void finish_flip(Play& play, Actor& hero);
void travel(Play& play, Actor& hero, const Surroundings& around);
void strike_pose(Play& play, Actor& hero);

// swing.cpp, doors.cpp, actions.cpp
void swing_weapon(Play& play, Actor& hero);
void enter_plain_door(Play& play, Actor& hero);
void enter_exit(Play& play, Actor& hero);
void finish_exit(Play& play);
void act(Play& play, Actor& hero);

// hazards.cpp
void suffer_hazards(Play& play, Actor& hero);
void go_limp(Play& play, Actor& hero);
void face_death(Play& play, Actor& hero);

// loot.cpp
void gather_loot(Play& play, Actor& hero);
void drink_blood(Play& play, Actor& hero, Actor& blood);

// remarks.cpp
void make_first_remark(Play& play, Actor& hero);
void make_second_remark(Play& play, Actor& hero);
void make_third_remark(Play& play, Actor& hero);

// gear.cpp
bool cape_is_open(Play& play);
void set_cape_open(Play& play, bool open);
void cut_parachute(Play& play, const Actor& hero);

}  // namespace whipcrack
