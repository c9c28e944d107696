#pragma once

#include <cstddef>

namespace whipcrack {

/// Brings some memory into the cache. It reads, as a processor drops prefetches that come in such numbers.
[[gnu::always_inline]] inline void warm_up(const void* first, const void* end) {
    constexpr std::ptrdiff_t cache_line = 64;
    const auto* const bytes = static_cast<const volatile unsigned char*>(first);
    const std::ptrdiff_t size = static_cast<const volatile unsigned char*>(end) - bytes;
    const auto read = [bytes](std::ptrdiff_t at) -> unsigned char { return bytes[at]; };
    for (std::ptrdiff_t at = 0; at < size; at += cache_line) read(at);
    if (size > 0) read(size - 1);
}

}  // namespace whipcrack
