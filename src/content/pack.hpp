// A content pack: what artists made. The rules are elsewhere.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "catalog/sound.hpp"
#include "catalog/sprite.hpp"
#include "content/chunks.hpp"
#include "content/rooms.hpp"
#include "engine/collision/silhouettes.hpp"

namespace whipcrack {

/// Row by row; each pixel is 0xAABBGGRR, with straight alpha. Empty if the pack lacks the picture.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

inline constexpr int sample_rate = 44100;

/// Interleaved stereo at `sample_rate`. Empty if the pack lacks the sound.
using Samples = std::vector<std::int16_t>;

struct Pack {
    std::string name;
    std::string credit;
    std::filesystem::path folder;  ///< That it was loaded from, if any.
    std::uint64_t hash = 0;        ///< Of all that affects play: silhouettes, chunks and rooms.

    Silhouettes silhouettes;
    std::array<ChunkPool, pool_count> chunks;
    std::array<RoomLayout, room_count> rooms;

    std::array<Picture, sprite_count> sprites;  ///< The frames side by side.
    std::array<Picture, background_count> backgrounds;
    std::array<Samples, sound_count> sounds;
    /// The text that music was made from, for export. Empty where it came from a sound file.
    std::array<std::string, sound_count> scores;
    std::string instruments;
};

}  // namespace whipcrack
