// Plays a score on the synthesiser's recipes. Every platform gets the same samples.
#pragma once

#include <vector>

#include "content/sound/synth.hpp"

namespace whipcrack {

/// Divides into halves and thirds, down to sixteenth notes and triplets.
inline constexpr int ticks_per_bar = 48;

struct Note {
    int start_tick = 0;
    int ticks = 0;      ///< 0 lets the instrument ring for its whole length, as a drum does.
    int semitones = 0;  ///< Above A4, the note that instruments are written for.
};

struct Part {
    Recipe instrument;  ///< Its peak is its weight in the mix.
    int pan_percent = 0;
    int echo_ms = 0;
    int echo_percent = 0;
    int bars = 0;  ///< The part repeats until the score ends.
    std::vector<Note> notes;
};

struct Score {
    int bar_ms = 0;
    int peak_percent = 0;
    int bars = 0;
    std::vector<Part> parts;
};

/// What rings past the last bar is heard over the first, so that the result loops without a seam.
Samples perform(const Score& score);

}  // namespace whipcrack
