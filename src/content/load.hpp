// The formats are in docs/packs.md.
#pragma once

#include <cstdint>
#include <filesystem>

#include "content/bad_input.hpp"
#include "content/pack.hpp"

namespace whipcrack {

/// How much of a pack to load. The hash is the same whichever is asked for.
enum class Parts : std::uint8_t {
    RulesOnly,  ///< Silhouettes, chunks and rooms.
    Silent,     ///< Those and the pictures.
    All,
};

Pack builtin_pack(Parts parts = Parts::All);

/// Whatever the folder lacks comes from the built-in pack. Throws BadInput.
Pack load_pack(const std::filesystem::path& folder, Parts parts = Parts::All);

}  // namespace whipcrack
