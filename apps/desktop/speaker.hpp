#pragma once

#include <SDL.h>

#include <span>

#include "media/mixer.hpp"

namespace whipcrack {

/// Plays the game's sounds. With no audio device it says so once and stays silent.
class Speaker {
public:
    Speaker(const Pack& pack, const Settings& settings);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(std::span<const SoundEvent> events);

private:
    Mixer mixer_;  ///< Shared with SDL's audio thread, under the device's lock.
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace whipcrack
