// The player's state, besides the Entity that is his body.
#pragma once

#include <cstdint>

#include "catalog/kind.hpp"
#include "engine/store/entity.hpp"
#include "game/world/facing.hpp"
#include "game/world/statistics.hpp"

namespace whipcrack {

enum class Stance : std::uint8_t {
    Standing,
    Running,
    Ducking,
    LookingUp,
    Climbing,
    Jumping,
    Falling,
    Hanging,
    Flipping
};

/// The keys as he last read them. He reads none while stunned or flipping over a ledge, so the old ones stay.
struct Intent {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool jump_pressed = false;
    bool jump_released = false;
    bool attack = true;
    bool attack_pressed = false;
    bool attack_released = false;
    bool item_pressed = false;
    bool running = false;

    [[nodiscard]] bool towards(Facing side) const { return by_side(side, left, right); }
};

/// What is in his hands.
struct Grip {
    Ref thing;
    bool every_rock = false;  ///< quirk(mitt-catches-every-rock): see core/grip.hpp.

    explicit operator bool() const { return every_rock || static_cast<bool>(thing); }
};

enum class Nocked : std::uint8_t { Nothing, Arrow, BombArrow };

/// What last hurt the player. No rule reads it, and it knows the killers that the statistics miss.
struct Blame {
    Cause cause = Cause::Unrecorded;
    Kind culprit = Kind::None;
};

struct Player {
    static constexpr int jump_frames = 10;
    static constexpr int teeter_frames = 30;
    static constexpr int bomb_arrow_frames = 80;
    static constexpr int far_from_any_light = 999;

    Slot body = 0;
    bool present = false;    ///< Some rooms have no player, and the title gets him late.
    Kind door = Kind::Exit;  ///< The one that he last went into.
    Intent intent;
    Stance stance = Stance::Falling;
    Stance last_stance = Stance::Falling;
    Stance stance_before_last = Stance::Falling;
    Facing facing = Facing::Right;

    Real push_x;  ///< Acceleration gathered for this frame.
    Real push_y;
    Real gravity = 1;
    Real gravity_in_effect = 1;  ///< Less while the jump key is held.
    int top_speed = 16;
    int top_push_y = 6;
    int frames_left_held = 0;
    int frames_right_held = 0;
    int frames_run_held = 0;
    int frames_jumping = jump_frames;
    int frames_falling = 0;
    int frames_pushing = 0;
    int frames_to_hang = 0;
    int frames_to_climb = 0;
    int frames_to_jump = 0;
    int frames_looking = 0;
    int frames_to_fumble = 0;
    int frames_to_bubble = 0;
    int jetpack_fuel = 0;
    bool jump_let_go = false;
    bool may_fly = false;  ///< In the air, with the jump that took him there over.
    bool under_ceiling = false;
    bool swimming = false;
    bool climb_sound_toggle = false;

    bool in_control = true;
    bool dead = false;
    bool stunned = false;
    bool bounced = false;
    int frames_stunned = 0;
    int frames_invincible = 0;
    int frames_blinking = 0;
    int frames_burning = 0;
    int wall_hits_to_come = 0;  ///< After being thrown.
    bool blinked_out = false;
    Blame blame;

    Grip grip;
    Kind favourite = Kind::None;  ///< What he last picked up, and takes out again after a bomb or rope.
    bool swinging = false;
    int frames_to_fire = 0;
    bool bow_drawn = false;
    Real bow_strength;
    Nocked nocked = Nocked::Nothing;
    int bomb_arrow_fuse = bomb_arrow_frames;
    bool bomb_arrow_flash = false;
    Point last_target;  ///< quirk(stale-teleport): see teleporter.cpp.

    int bet = 0;
    int blood_glow = 0;
    bool blood_glow_fading = false;
    Real distance_to_light = far_from_any_light;

    [[nodiscard]] bool on_ground() const { return stance <= Stance::LookingUp; }
    [[nodiscard]] bool in_air() const { return stance == Stance::Jumping || stance == Stance::Falling; }
    [[nodiscard]] bool can_stomp() const { return !dead && !swimming && in_air(); }
    [[nodiscard]] bool helpless() const { return dead || stunned; }
};

}  // namespace whipcrack
