#include "content/sound/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>  // NOLINT(bugprone-suspicious-include): it is its own header

#include "content/bad_input.hpp"
#include "content/folder/folder.hpp"

namespace whipcrack {
namespace {

constexpr std::uint32_t wav_pcm = 1;
constexpr std::uint32_t wav_float = 3;
constexpr std::uint32_t wav_extensible = 0xfffe;

void check_length(std::uint64_t samples, std::string_view file, std::size_t most_samples) {
    if (samples <= most_samples) return;
    throw BadInput(file,
                   fmt::format("unpacked, the pack's sounds are past the limit of {} MiB", pack_byte_limit >> 20U));
}

/// From stereo at `rate`, by straight lines between samples.
Samples resampled(Samples from, std::uint32_t rate, std::string_view file, std::size_t most_samples) {
    if (rate == 0) throw BadInput(file, "the sample rate is 0");
    const std::uint64_t frames = from.size() / 2;
    const std::uint64_t new_frames = std::max<std::uint64_t>(frames * sample_rate / rate, 1);
    check_length(new_frames * 2, file, most_samples);
    if (frames == 0) return {0, 0};  // Silence on purpose, which must not fall back to the built-in sound.
    if (rate == sample_rate) return from;

    Samples to(static_cast<std::size_t>(new_frames * 2));
    for (std::size_t i = 0; i < to.size(); ++i) {
        const std::uint64_t position = std::uint64_t{i / 2} * rate;
        const std::uint64_t frame = position / sample_rate;
        const std::int64_t before = from[static_cast<std::size_t>(frame * 2) + i % 2];
        const std::int64_t after = from[static_cast<std::size_t>(std::min(frame + 1, frames - 1) * 2) + i % 2];
        const auto between = static_cast<std::int64_t>(position % sample_rate);
        to[i] = static_cast<std::int16_t>(before + (after - before) * between / sample_rate);
    }
    return to;
}

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[i]);
    return value;
}

/// A section that claims more than the file has gets what there is, as streamed recordings need.
std::string_view wav_section(std::string_view bytes, std::string_view name, std::string_view file) {
    for (std::string_view rest = bytes.substr(12); rest.size() >= 8;) {
        const std::string_view body = rest.substr(8, little_endian(rest.substr(4, 4)));
        if (rest.starts_with(name)) return body;
        rest.remove_prefix(std::min(rest.size(), 8 + body.size() + body.size() % 2));
    }
    throw BadInput(file, fmt::format("the WAV sound has no '{}' section", name));
}

std::int16_t wav_sample(std::string_view bytes, std::uint32_t encoding) {
    if (encoding == wav_float) {
        const auto level = std::bit_cast<float>(little_endian(bytes));
        return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::clamp(level, -1.0F, 1.0F) * 32767);
    }
    if (bytes.size() == 1) return static_cast<std::int16_t>((static_cast<unsigned char>(bytes[0]) - 128) * 256);
    return static_cast<std::int16_t>(little_endian(bytes.substr(bytes.size() - 2)));
}

}  // namespace

Samples decode_wav(std::string_view bytes, std::string_view file, std::size_t most_samples) {
    if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE") {
        throw BadInput(file, "not a WAV sound");
    }
    const std::string_view format = wav_section(bytes, "fmt ", file);
    if (format.size() < 16) throw BadInput(file, "the WAV sound is cut short");
    std::uint32_t encoding = little_endian(format.substr(0, 2));
    if (encoding == wav_extensible && format.size() >= 26) encoding = little_endian(format.substr(24, 2));
    const std::size_t channels = little_endian(format.substr(2, 2));
    const std::size_t bits = little_endian(format.substr(14, 2));
    const bool is_pcm = encoding == wav_pcm && bits >= 8 && bits <= 32 && bits % 8 == 0;
    if (!is_pcm && (encoding != wav_float || bits != 32)) {
        throw BadInput(file, "a WAV sound must be PCM of 8, 16, 24 or 32 bits, or 32-bit floats");
    }
    if (channels != 1 && channels != 2) throw BadInput(file, "a WAV sound must be mono or stereo");

    const std::string_view data = wav_section(bytes, "data", file);
    const std::size_t width = bits / 8;
    const std::size_t frames = data.size() / (width * channels);
    check_length(frames * 2, file, most_samples);
    Samples samples(frames * 2);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = wav_sample(data.substr((channels == 1 ? i / 2 : i) * width, width), encoding);
    }
    return resampled(std::move(samples), little_endian(format.substr(4, 4)), file, most_samples);
}

Samples decode_ogg(std::string_view bytes, std::string_view file, std::size_t most_samples) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> stream(
        stb_vorbis_open_memory(data, static_cast<int>(bytes.size()), nullptr, nullptr), stb_vorbis_close);
    if (!stream) throw BadInput(file, "not an Ogg Vorbis sound");

    Samples samples;
    std::array<std::int16_t, 8192> block{};
    while (const std::ptrdiff_t frames =
               stb_vorbis_get_samples_short_interleaved(stream.get(), 2, block.data(), block.size())) {
        samples.insert(samples.end(), block.begin(), block.begin() + frames * 2);
        check_length(samples.size(), file, most_samples);
    }
    return resampled(std::move(samples), stb_vorbis_get_info(stream.get()).sample_rate, file, most_samples);
}

}  // namespace whipcrack
