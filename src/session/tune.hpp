#pragma once

#include <span>

#include "catalog/sound.hpp"

namespace whipcrack {

/// The music that a run's sound events have left playing.
struct Tune {
    Sound sound = Sound::None;
    bool loops = false;
    bool muted = false;
    int slowings = 0;

    void note(std::span<const SoundEvent> events);
    bool operator==(const Tune&) const = default;
};

}  // namespace whipcrack
