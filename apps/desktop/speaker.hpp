#pragma once

#include <SDL.h>

#include "shell/desk/sounds.hpp"

namespace whipcrack {

/// Plays the sounds, which must outlive it. With no audio device it says so once and stays silent.
class Speaker {
public:
    explicit Speaker(Sounds& sounds);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace whipcrack
