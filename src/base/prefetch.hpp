// Asking for memory before it is needed.
#pragma once

#include <cstddef>

namespace whipcrack {

[[gnu::always_inline]] inline void prefetch(const void* first, const void* last) {
    constexpr std::size_t cache_line = 64;
    for (const auto* at = static_cast<const char*>(first); at < last; at += cache_line) {
        __builtin_prefetch(at);
        asm volatile("");  // Or GCC drops the loop, as one that does nothing.
    }
    __builtin_prefetch(last);
}

}  // namespace whipcrack
