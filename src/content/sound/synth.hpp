// A small synthesiser. It uses no library mathematics, so every platform gets the same samples.
#pragma once

#include <cstdint>
#include <vector>

#include "content/pack.hpp"

namespace whipcrack {

enum class Wave : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Noise };

/// Values spread evenly over a voice's length.
using Curve = std::vector<int>;

struct Wobble {
    int hertz = 0;
    int percent = 0;
};

struct Voice {
    Wave wave = Wave::Sine;
    int length_ms = 0;
    int start_ms = 0;
    int count = 1;
    int period_ms = 0;
    Curve pitch{8000};     ///< In hertz. For noise, how often it takes a new value.
    bool stepped = false;  ///< Whether the pitch jumps from value to value, as notes do.
    Curve level{100, 40, 12, 0};
    Curve lowpass;
    Curve band;
    Wobble vibrato;
    Wobble tremolo;
};

struct Recipe {
    int peak_percent = 0;  ///< Of full scale. The mix is scaled to it, so it cannot clip.
    std::vector<Voice> voices;
};

/// `pitch_ratio` multiplies every voice's pitch.
Samples synthesise(const Recipe& recipe, double pitch_ratio = 1);

}  // namespace whipcrack
