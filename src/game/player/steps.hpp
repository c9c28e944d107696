// The parts of the player's frame, in their order. player.cpp calls them.
#pragma once

#include "game/core/play.hpp"
#include "game/effects/debris.hpp"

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
void stay_put_if_gone(Play& play, const Entity& hero);
void keep_balance(Play& play, const Entity& hero);
void feel_surroundings(Play& play, Entity& hero);
void track_fall(Play& play, Entity& hero);
void tumble(Play& play, Entity& hero);
void look_around(Play& play);

// controls.cpp, clinging.cpp, motion.cpp, pose.cpp
void obey_keys(Play& play, Entity& hero);
void climb(Play& play, Entity& hero, const Surroundings& around);
void catch_ledge(Play& play, Entity& hero, const Surroundings& around);
void hang(Play& play, Entity& hero);
void step_down_from_platform(Play& play, Entity& hero);
void catch_ladder(Play& play, Entity& hero);
void finish_flip(Play& play, Entity& hero);
void travel(Play& play, Entity& hero, const Surroundings& around);
void strike_pose(Play& play, Entity& hero);

// swing.cpp, doors.cpp, actions.cpp
void start_swing(Play& play, Entity& hero);
void swing_weapon(Play& play, Entity& hero);
void enter_plain_door(Play& play, Entity& hero);
void enter_exit(Play& play, Entity& hero);
void finish_exit(Play& play);
void forget_what_is_gone(Play& play);
void reload(Player& player);
void act(Play& play, Entity& hero);

// hazards.cpp
void suffer_hazards(Play& play, Entity& hero);
void go_limp(Play& play, Entity& hero);
void face_death(Play& play, Entity& hero);

// loot.cpp
void cap_supplies(Run& run);
void pulse_blood_glow(Player& player);
void gather_loot(Play& play, Entity& hero);
void drink_blood(Play& play, Entity& hero, Blood& blood);

// remarks.cpp
void make_first_remark(Play& play, Entity& hero);
void make_second_remark(Play& play, Entity& hero);
void make_third_remark(Play& play, Entity& hero);

// gear.cpp
void wear_cape(Play& play, const Entity& hero);
bool cape_is_open(Play& play);
void set_cape_open(Play& play, bool open);
void cut_parachute(Play& play, const Entity& hero);

}  // namespace whipcrack
