// What the intro, the title, the high scores and the ending share.
#pragma once

#include "game/core/behaviour.hpp"

namespace whipcrack {

inline bool wants_to_skip(const Play& play) {
    return play.world.buttons.pressed[key::enter] || play.start_pressed() || play.pressed(Action::Attack);
}

/// Shakes a room that has no level to do it.
inline void jolt_view(Play& play) {
    bool& jolts = play.world.screens.show.jolts_next;
    if (play.level.frames_shaking <= 0) {
        play.view.y = 0;
        return;
    }
    play.view.y = jolts ? play.view.y + play.random.roll(1, 8) : 0;
    jolts = !jolts;
    --play.level.frames_shaking;
}

/// A stand-in who slides down a rope.
struct Climber : Entity {
    bool creaked_last = false;
};

inline constexpr Timer rope_creak{2};

inline void keep_creaking(Entity& climber) {
    if (climber.frames_left(rope_creak) < 1) climber.start_timer(rope_creak, 8);
}

inline void creak(Play& play, Climber& climber) {
    play.sound(climber.creaked_last ? Sound::Climb1 : Sound::Climb2);
    climber.creaked_last = !climber.creaked_last;
}

inline void face_right(Play& /*play*/, Entity& stand_in) { stand_in.scale_x = -1; }

inline void drift_along(Play& /*play*/, Entity& it) { it.move_to(it.x + it.vx, it.y + it.vy); }

}  // namespace whipcrack
