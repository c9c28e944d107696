#include "content/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace whipcrack {
namespace {

constexpr double seconds_per_sample = 1.0 / sample_rate;
constexpr double ramp_samples = 88;  // 2 ms at each end, or it would click.

std::size_t samples_in(int milliseconds) { return static_cast<std::size_t>(milliseconds) * sample_rate / 1000; }

double fraction(double value) { return value - static_cast<double>(static_cast<std::int64_t>(value)); }

/// Two parabolas, refined to within 0.1% of a sine.
double sine(double turns) {
    const double x = 1 - 2 * fraction(turns);
    const double rough = 4 * x * (1 - std::abs(x));
    return rough * (0.775 + 0.225 * std::abs(rough));
}

/// `progress` is at least 0 and below 1.
double glide(const Curve& curve, double progress) {
    const double position = progress * static_cast<double>(curve.size() - 1);
    const auto index = static_cast<std::size_t>(position);
    return curve[index] + (curve[std::min(index + 1, curve.size() - 1)] - curve[index]) * fraction(position);
}

double step(const Curve& curve, double progress) {
    return curve[static_cast<std::size_t>(progress * static_cast<double>(curve.size()))];
}

double ramp(std::size_t index, std::size_t length) {
    return std::min(1.0, static_cast<double>(std::min(index, length - 1 - index)) / ramp_samples);
}

class Oscillator {
public:
    explicit Oscillator(std::uint32_t seed) : noise_(seed) {}

    double next(Wave wave, double hertz) {
        advance_ = hertz * seconds_per_sample;
        phase_ += advance_;
        if (phase_ >= 1) noise_ = noise_ * 1664525U + 1013904223U;
        phase_ = fraction(phase_);
        switch (wave) {
            case Wave::Sine: return sine(phase_);
            case Wave::Triangle: return 4 * std::abs(phase_ - 0.5) - 1;
            case Wave::Square: return saw(phase_) - saw(fraction(phase_ + 0.5));
            case Wave::Pulse: return saw(phase_) - saw(fraction(phase_ + 0.2));
            case Wave::Saw: return saw(phase_);
            case Wave::Noise: return static_cast<std::int32_t>(noise_) / 2147483648.0;
        }
        return 0;
    }

private:
    /// With its edge rounded off (PolyBLEP), so that high notes do not alias.
    [[nodiscard]] double saw(double phase) const {
        const double after_edge = std::max(0.0, 1 - phase / advance_);
        const double before_edge = std::max(0.0, 1 - (1 - phase) / advance_);
        return 2 * phase - 1 + after_edge * after_edge - before_edge * before_edge;
    }

    std::uint32_t noise_;
    double phase_ = 0;
    double advance_ = 0;
};

/// A state-variable filter that is stable at any frequency.
class Filter {
public:
    double lowpass(double input, double hertz) { return run(input, hertz, 1.4).low; }
    double band(double input, double hertz) { return run(input, hertz, 0.35).band * 0.7; }

private:
    struct Output {
        double band;
        double low;
    };

    Output run(double input, double hertz, double damping) {
        const double gain = std::numbers::pi * hertz * seconds_per_sample;
        const double band = (band_ + gain * (input - low_)) / (1 + gain * (gain + damping));
        const double low = low_ + gain * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return {band, low};
    }

    double band_ = 0;
    double low_ = 0;
};

void add_voice(std::vector<double>& mix, const Voice& voice, std::size_t start, std::uint32_t seed,
               double pitch_ratio) {
    const std::size_t length = samples_in(voice.length_ms);
    mix.resize(std::max(mix.size(), start + length));
    Oscillator oscillator(seed);
    Filter low;
    Filter band;
    for (std::size_t i = 0; i < length; ++i) {
        const double progress = static_cast<double>(i) / static_cast<double>(length);
        const double time = static_cast<double>(i) * seconds_per_sample;
        const double pitch = voice.stepped ? step(voice.pitch, progress) : glide(voice.pitch, progress);
        const double bend = 1 + sine(time * voice.vibrato.hertz) * voice.vibrato.percent * 0.01;
        double value = oscillator.next(voice.wave, pitch * pitch_ratio * bend);
        if (!voice.band.empty()) value = band.band(value, glide(voice.band, progress));
        if (!voice.lowpass.empty()) value = low.lowpass(value, glide(voice.lowpass, progress));
        const double flutter = 1 - (1 - sine(time * voice.tremolo.hertz)) * voice.tremolo.percent * 0.005;
        mix[start + i] += value * glide(voice.level, progress) * flutter * ramp(i, length);
    }
}

/// Slow noise leaves an offset, which wastes loudness and thumps when the sound is cut off.
void remove_offset(std::vector<double>& mix) {
    double offset = 0;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        offset += (mix[i] - offset) * 0.003;
        mix[i] = (mix[i] - offset) * ramp(i, mix.size());
    }
}

}  // namespace

Samples synthesise(const Recipe& recipe, double pitch_ratio) {
    std::vector<double> mix;
    std::uint32_t seed = 0;
    for (const Voice& voice : recipe.voices) {
        for (int i = 0; i < voice.count; ++i) {
            seed += 0x9e3779b9U;
            add_voice(mix, voice, samples_in(voice.start_ms + i * voice.period_ms), seed, pitch_ratio);
        }
    }
    remove_offset(mix);

    double peak = 0;
    for (const double value : mix) peak = std::max(peak, std::abs(value));
    const double gain = peak > 0 ? 327.67 * recipe.peak_percent / peak : 0;
    Samples samples(mix.size() * 2);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = static_cast<std::int16_t>(mix[i / 2] * gain);
    return samples;
}

}  // namespace whipcrack
