#include "media/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace whipcrack {
namespace {

constexpr int loudest_setting = 17;
constexpr int slowing_step = 100;
constexpr int slowest_rate = 1000;

/// As in the original, a setting is 80/18 of a decibel, and 18 would be full strength. Here 0 is silence.
float gain_of(int setting) {
    if (setting <= 0) return 0;
    const float decibels = static_cast<float>(std::min(setting, loudest_setting) - 18) * 80 / 18;
    return std::pow(10.0F, decibels / 20);
}

constexpr bool is_for_all_music(SoundAction action) {
    return action == SoundAction::StopMusic || action == SoundAction::MuteMusic || action == SoundAction::UnmuteMusic ||
           action == SoundAction::SlowMusic;
}

}  // namespace

Mixer::Mixer(const Pack& pack, const Settings& settings) {
    set_volumes(settings);
    for (std::size_t i = 0; i < sound_count; ++i)
        voices_[i] = {.samples = pack.sounds[i], .music = sound_table[i].role == SoundRole::Music};
}

void Mixer::set_volumes(const Settings& settings) {
    music_gain_ = gain_of(settings.music_volume);
    effect_gain_ = gain_of(settings.sound_volume);
}

void Mixer::apply(std::span<const SoundEvent> events) {
    for (const auto& [action, sound] : events) {
        if (is_for_all_music(action)) {
            for (Voice& voice : voices_)
                if (voice.music) voice.apply(action);
        } else if (sound != Sound::None) {
            voices_[static_cast<std::size_t>(sound)].apply(action);
        }
    }
}

void Mixer::Voice::apply(SoundAction action) {
    switch (action) {
        case SoundAction::Play:
        case SoundAction::PlayIfSilent:
        case SoundAction::Loop:
            if (action == SoundAction::PlayIfSilent && playing) break;
            if (action == SoundAction::Play || !playing) position = 0;
            playing = samples.size() >= 2;
            looping = action == SoundAction::Loop;
            muted = false;
            rate = sample_rate;
            break;
        case SoundAction::Stop:
        case SoundAction::StopMusic: playing = false; break;
        case SoundAction::MuteMusic: muted = true; break;
        case SoundAction::UnmuteMusic: muted = false; break;
        case SoundAction::SlowMusic: rate = std::max(rate - slowing_step, slowest_rate); break;
    }
}

void Mixer::Voice::add_to(std::span<float> sums, float gain) {
    const std::size_t pairs = samples.size() / 2;
    const auto end = static_cast<std::int64_t>(pairs) * sample_rate;
    for (std::size_t at = 0; playing && at + 1 < sums.size(); at += 2) {
        const auto pair = static_cast<std::size_t>(position / sample_rate);
        const std::size_t next_pair = std::min(pair + 1, pairs - 1);
        const float between = static_cast<float>(position % sample_rate) / sample_rate;
        for (std::size_t side = 0; side < 2 && !muted; ++side) {
            const float here = samples[2 * pair + side];
            const float next = samples[2 * next_pair + side];
            sums[at + side] += gain * (here + between * (next - here));
        }
        position += rate;
        if (position >= end) {
            position -= end;
            playing = looping;
        }
    }
}

void Mixer::mix(std::span<std::int16_t> out) {
    while (!out.empty()) {
        std::array<float, 1024> block{};
        const std::span<float> sums = std::span(block).first(std::min(block.size(), out.size()));
        for (Voice& voice : voices_) voice.add_to(sums, voice.music ? music_gain_ : effect_gain_);
        std::ranges::transform(sums, out.begin(), [](float sum) {
            return static_cast<std::int16_t>(std::lround(std::clamp(sum, -32768.0F, 32767.0F)));
        });
        out = out.subspan(sums.size());
    }
}

}  // namespace whipcrack
