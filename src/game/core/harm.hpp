// The ways in which the player is hurt.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// More hearts than the player can have. With fewer than minus that many, no body is left.
inline constexpr int all_hearts = 99;
inline constexpr int frames_for_good = 9999;

/// Takes hearts, if he has any left.
inline void wound(Play& play, int hearts, Cause cause) {
    if (play.run.life <= 0) return;
    play.run.life -= hearts;
    if (play.run.life <= 0) play.record_death(cause);
}

inline void stun_player(Play& play, int frames) {
    play.player.stunned = true;
    play.player.frames_stunned = frames;
}

/// Knocks him off his feet.
inline void bowl_over(Play& play, Real vx, int frames) {
    play.hero().set_velocity(vx, -4);
    play.sound(Sound::Hurt);
    stun_player(play, frames);
}

/// For when a monster does away with him outright.
inline void be_taken_whole(Play& play, Cause cause) {
    play.record_death(cause);
    play.hero().visible = false;
    play.player.frames_invincible = frames_for_good;
    play.player.bounced = true;
    play.run.life = -all_hearts;
    play.world.screens.shows_hud = false;
    play.sound(Sound::Die);
}

/// He blinks, and no monster's touch hurts him meanwhile.
inline void grant_respite(Play& play, int frames) {
    play.player.frames_blinking = frames;
    play.player.frames_invincible = frames;
}

}  // namespace whipcrack
