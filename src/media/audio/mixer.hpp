// Sound events in, samples out.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "catalog/sound.hpp"
#include "content/pack.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

/// Each sound has one voice, so starting it again cuts it off. Sounds that the pack lacks are silent.
class Mixer {
public:
    /// The pack must outlive the mixer.
    Mixer(const Pack& pack, const Settings& settings);

    void set_volumes(const Settings& settings);
    void apply(std::span<const SoundEvent> events);

    /// Fills `out` with the next interleaved stereo samples, at `sample_rate`. It never allocates.
    void mix(std::span<std::int16_t> out);

private:
    struct Voice {
        std::span<const std::int16_t> samples;
        bool music = false;
        bool playing = false;
        bool looping = false;
        bool muted = false;
        int rate = sample_rate;
        std::int64_t position = 0;  ///< In stereo pairs, times `sample_rate`.

        void apply(SoundAction action);
        void add_to(std::span<float> sums, float gain);
    };

    std::array<Voice, sound_count> voices_;
    float music_gain_ = 0;
    float effect_gain_ = 0;
};

}  // namespace whipcrack
