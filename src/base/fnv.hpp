#pragma once

#include <cstdint>
#include <string_view>

namespace whipcrack {

/// 64-bit FNV-1a, which can go on from an earlier hash.
constexpr std::uint64_t fnv_hash(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325U) {
    for (const char letter : bytes) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3U;
    return hash;
}

}  // namespace whipcrack
