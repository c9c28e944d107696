#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// Unless the player has turned music off. A track that is playing already plays on.
inline void start_music(Play& play, Sound track, SoundAction how = SoundAction::Loop) {
    if (play.world.screens.music_on) play.sound(track, how);
}

}  // namespace whipcrack
