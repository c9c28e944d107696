#include "content/sound/music.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

namespace whipcrack {
namespace {

/// Interleaved stereo, with room for many instruments at once.
using Mix = std::vector<std::int64_t>;

double pitch_ratio(int semitones) {
    constexpr double semitone = 1.0594630943592953;
    double ratio = 1;
    for (int i = 0; i < std::abs(semitones); ++i) ratio *= semitone;
    return semitones < 0 ? 1 / ratio : ratio;
}

std::size_t frame_at(const Score& score, int tick) {
    return static_cast<std::size_t>(std::int64_t{tick} * score.bar_ms * sample_rate / 1000 / ticks_per_bar);
}

Samples play_note(Recipe instrument, const Note& note, int bar_ms) {
    if (note.ticks > 0) {
        const int length_ms = note.ticks * bar_ms / ticks_per_bar;
        for (Voice& voice : instrument.voices) voice.length_ms = std::min(voice.length_ms, length_ms);
    }
    return synthesise(instrument, pitch_ratio(note.semitones));
}

void add_wrapping(Mix& mix, const Samples& sound, std::size_t frame, int percent, int pan_percent) {
    const int left = percent * std::min(100, 100 - pan_percent) / 100;
    const int right = percent * std::min(100, 100 + pan_percent) / 100;
    auto sum = mix.begin() + static_cast<std::ptrdiff_t>(frame * 2 % mix.size());
    for (auto sample = sound.begin(); sample != sound.end();) {
        *sum++ += *sample++ * left;
        *sum++ += *sample++ * right;
        if (sum == mix.end()) sum = mix.begin();
    }
}

void add_part(Mix& mix, const Score& score, const Part& part) {
    const auto echo_frames = static_cast<std::size_t>(part.echo_ms) * sample_rate / 1000;
    // Synthesis is the slow step, and a part has few different notes.
    std::map<std::pair<int, int>, Samples> sounds;
    for (const Note& note : part.notes) {
        Samples& sound = sounds[{note.semitones, note.ticks}];
        if (sound.empty()) sound = play_note(part.instrument, note, score.bar_ms);
        for (int bar = 0; bar < score.bars; bar += part.bars) {
            const std::size_t frame = frame_at(score, bar * ticks_per_bar + note.start_tick);
            add_wrapping(mix, sound, frame, 100, part.pan_percent);
            if (part.echo_percent > 0) {
                add_wrapping(mix, sound, frame + echo_frames, part.echo_percent, -part.pan_percent);
            }
        }
    }
}

}  // namespace

Samples perform(const Score& score) {
    Mix mix(2 * frame_at(score, score.bars * ticks_per_bar));
    for (const Part& part : score.parts) add_part(mix, score, part);

    std::int64_t peak = 1;
    for (const std::int64_t value : mix) peak = std::max(peak, std::abs(value));
    const double gain = 327.67 * score.peak_percent / static_cast<double>(peak);
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [gain](std::int64_t value) {
        return static_cast<std::int16_t>(static_cast<double>(value) * gain);
    });
    return samples;
}

}  // namespace whipcrack
