// The formats are in docs/packs.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "base/bad_input.hpp"
#include "content/pack.hpp"

namespace whipcrack {

/// Of the pack that Spelunky Classic 1.1 imports as.
inline constexpr std::uint64_t original_pack_hash = 0x3cbce1ab0551c9eeU;

/// How much of a pack to load. The hash is the same whichever is asked for.
enum class Parts : std::uint8_t {
    RulesOnly,  ///< Silhouettes, chunks and rooms.
    Silent,     ///< Those and the pictures.
    All,
};

/// The hash of a built-in pack as it was once released, which must be one of released_hashes(); or nothing for today's.
using Release = std::optional<std::uint64_t>;

Pack builtin_pack(Parts parts = Parts::All, Release release = std::nullopt);

/// Whatever the folder lacks comes from the built-in pack. Throws BadInput.
Pack load_pack(const std::filesystem::path& folder, Parts parts = Parts::All, Release release = std::nullopt);

}  // namespace whipcrack
