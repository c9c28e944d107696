#include "content/sound/decode.hpp"

#include <fmt/format.h>
#include <miniaudio.h>

#include <algorithm>
#include <array>
#include <memory>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>  // NOLINT(bugprone-suspicious-include): it is its own header

#include "base/bad_input.hpp"
#include "content/folder/folder.hpp"

namespace whipcrack {
namespace {

constexpr const char* unreadable_wav = "the WAV sound is damaged, or has an unusual encoding: save it as 16-bit PCM";

/// That tags or an empty last page may take.
constexpr std::size_t most_spare_bytes = 4096;

void check_length(std::uint64_t samples, std::string_view file, std::size_t most_samples) {
    if (samples <= most_samples) return;
    throw BadInput(file,
                   fmt::format("unpacked, the pack's sounds are past the limit of {} MiB", pack_byte_limit >> 20U));
}

/// `read` fills a block with stereo frames, and says how many. A header's own count may be wrong.
template <class Read>
Samples all_samples(std::string_view file, std::size_t most_samples, Read read) {
    Samples samples;
    std::array<std::int16_t, 8192> block{};
    while (const std::ptrdiff_t frames = read(block)) {
        samples.insert(samples.end(), block.begin(), block.begin() + frames * 2);
        check_length(samples.size(), file, most_samples);
    }
    return samples;
}

/// From stereo at `rate`.
Samples resampled(Samples from, std::uint32_t rate, std::string_view file, std::size_t most_samples) {
    if (rate == 0) throw BadInput(file, "the sample rate is 0");
    const std::uint64_t frames = from.size() / 2;
    const std::uint64_t new_frames = std::max<std::uint64_t>(frames * sample_rate / rate, 1);
    check_length(new_frames * 2, file, most_samples);
    if (frames == 0) return {0, 0};  // Silence on purpose, which must not fall back to the built-in sound.
    if (rate == sample_rate) return from;

    ma_data_converter_config config =
        ma_data_converter_config_init(ma_format_s16, ma_format_s16, 2, 2, rate, sample_rate);
    config.resampling.linear.lpfOrder = 0;  // The filter would dull a lo-fi sound.
    Samples to(static_cast<std::size_t>(new_frames * 2));
    ma_convert_frames_ex(to.data(), new_frames, from.data(), frames, &config);
    return to;
}

}  // namespace

Samples decode_wav(std::string_view bytes, std::string_view file, std::size_t most_samples) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_s16, 2, 0);
    config.encodingFormat = ma_encoding_format_wav;
    ma_decoder decoder{};
    if (ma_decoder_init_memory(bytes.data(), bytes.size(), &config, &decoder) != MA_SUCCESS)
        throw BadInput(file, bytes.find("WAVE") == 8 ? unreadable_wav : "not a WAV sound");
    const std::unique_ptr<ma_decoder, decltype(&ma_decoder_uninit)> closer(&decoder, ma_decoder_uninit);
    Samples samples = all_samples(file, most_samples, [&](auto& block) {
        ma_uint64 frames = 0;
        ma_decoder_read_pcm_frames(&decoder, block.data(), block.size() / 2, &frames);
        return static_cast<std::ptrdiff_t>(frames);
    });
    ma_uint64 promised = 0;
    ma_decoder_get_length_in_pcm_frames(&decoder, &promised);
    // A recording that was never closed promises nothing.
    if (samples.empty() && (promised > 0 || bytes.size() > most_spare_bytes)) throw BadInput(file, unreadable_wav);
    return resampled(std::move(samples), decoder.outputSampleRate, file, most_samples);
}

Samples decode_ogg(std::string_view bytes, std::string_view file, std::size_t most_samples) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)> stream(
        stb_vorbis_open_memory(data, static_cast<int>(bytes.size()), nullptr, nullptr), stb_vorbis_close);
    if (!stream) throw BadInput(file, "not an Ogg Vorbis sound, or one with a picture or an ID3 tag in front");
    // The decoder makes noise of 5.1, and mixes more than that to one side.
    if (stb_vorbis_get_info(stream.get()).channels > 5)
        throw BadInput(file, "an Ogg may have at most five channels: save it as mono or stereo");

    Samples samples = all_samples(file, most_samples, [&](auto& block) {
        return stb_vorbis_get_samples_short_interleaved(stream.get(), 2, block.data(), static_cast<int>(block.size()));
    });
    const std::size_t unread_page = bytes.find("OggS", stb_vorbis_get_file_offset(stream.get()));
    if (unread_page != std::string_view::npos && bytes.size() - unread_page > most_spare_bytes)
        throw BadInput(file, "the Ogg is damaged part of the way through, or is several joined: save it again");
    return resampled(std::move(samples), stb_vorbis_get_info(stream.get()).sample_rate, file, most_samples);
}

}  // namespace whipcrack
