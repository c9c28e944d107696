#include "media/small/pack_rgb.hpp"

#include <bit>
#include <cstring>

#include "engine/math/lanes.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace whipcrack {
namespace {

[[gnu::always_inline]] inline void pack_rows(Packing rows, int width, int height) {
    using Sixteen = std::uint8_t __attribute__((vector_size(16)));
    const int quick = std::endian::native == std::endian::little ? width / 8 * 8 : 0;
    for (; height > 0; --height, rows.pixels += rows.pixels_step, rows.bytes += rows.bytes_step) {
        const Colour* pixels = rows.pixels;
        std::uint8_t* bytes = rows.bytes;
#pragma GCC unroll 2
        for (; pixels != rows.pixels + quick; pixels += 8, bytes += 24) {
            std::array<Sixteen, 2> eight;
            std::memcpy(&eight, pixels, sizeof eight);
            const Sixteen first = picked<0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0>(eight[0], eight[0]);
            const Sixteen last =
                picked<10, 12, 13, 14, 16, 17, 18, 20, 21, 22, 24, 25, 26, 28, 29, 30>(eight[0], eight[1]);
            std::memcpy(bytes, &first, sizeof first);
            std::memcpy(bytes + 8, &last, sizeof last);
        }
#pragma GCC unroll 1
        for (; pixels != rows.pixels + width; ++pixels)
            for (const int shift : {0, 8, 16}) *bytes++ = static_cast<std::uint8_t>(*pixels >> shift);
    }
}

#ifdef __x86_64__
/// Only the very first x86-64 processors lack the instruction that shuffles bytes. Zig has no __builtin_cpu_supports.
bool can_shuffle() {
    unsigned unused = 0;
    unsigned features = 0;
    return __get_cpuid(1, &unused, &unused, &features, &unused) != 0 && (features & bit_SSSE3) != 0;
}

[[gnu::target("ssse3")]] void pack_rows_by_shuffle(Packing rows, int width, int height) {
    pack_rows(rows, width, height);
}
#endif

}  // namespace

void pack_rgb(Packing rows, int width, int height) {
#ifdef __x86_64__
    static const bool shuffles = can_shuffle();
    if (shuffles) return pack_rows_by_shuffle(rows, width, height);
#endif
    pack_rows(rows, width, height);
}

}  // namespace whipcrack
