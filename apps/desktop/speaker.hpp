#pragma once

#include <SDL.h>

#include <string>

#include "shell/desk/sounds.hpp"

namespace whipcrack {

/// Plays the sounds, which must outlive it. With no audio device it says so once and stays silent.
class Speaker {
public:
    explicit Speaker(Sounds& sounds);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Call it on each frame. A device that has gone is looked for now and then.
    void tick();

private:
    void open();

    Sounds* sounds_;
    SDL_AudioDeviceID device_ = 0;
    std::string driver_;  ///< Empty if there has never been a device.
    int frames_without_device_ = 0;
};

}  // namespace whipcrack
