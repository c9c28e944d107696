#include "media/small/pack_rgb.hpp"

#include <bit>
#include <cstring>

#include "engine/math/lanes.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace whipcrack {
namespace {

[[gnu::always_inline]] inline void pack_rows(const Colour* pixels, int width, int height, std::ptrdiff_t stride,
                                             std::uint8_t* bytes) {
    using Sixteen = std::uint8_t __attribute__((vector_size(16)));
    for (int y = 0; y < height; ++y, pixels += stride) {
        // Storing four pixels overruns them by four bytes, which the end of the last row has no room for.
        const int quick = std::endian::native != std::endian::little ? 0 : y + 1 < height ? width : width - 2;
        int x = 0;
#pragma GCC unroll 4
        for (; x + 4 <= quick; x += 4, bytes += 12) {
            Sixteen four;
            std::memcpy(&four, pixels + x, sizeof four);
            four = picked<0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0>(four, four);
            std::memcpy(bytes, &four, sizeof four);
        }
        for (; x < width; ++x)
            for (const int shift : {0, 8, 16}) *bytes++ = static_cast<std::uint8_t>(pixels[x] >> shift);
    }
}

#ifdef __x86_64__
/// Only the very first x86-64 processors lack the instruction that shuffles bytes. Zig has no __builtin_cpu_supports.
bool can_shuffle() {
    unsigned unused = 0;
    unsigned features = 0;
    return __get_cpuid(1, &unused, &unused, &features, &unused) != 0 && (features & bit_SSSE3) != 0;
}

[[gnu::target("ssse3")]] void pack_rows_by_shuffle(const Colour* pixels, int width, int height, std::ptrdiff_t stride,
                                                   std::uint8_t* bytes) {
    pack_rows(pixels, width, height, stride, bytes);
}
#endif

}  // namespace

void pack_rgb(const Colour* pixels, int width, int height, std::ptrdiff_t stride, std::uint8_t* bytes) {
#ifdef __x86_64__
    static const bool shuffles = can_shuffle();
    if (shuffles) return pack_rows_by_shuffle(pixels, width, height, stride, bytes);
#endif
    pack_rows(pixels, width, height, stride, bytes);
}

}  // namespace whipcrack
