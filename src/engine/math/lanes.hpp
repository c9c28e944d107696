// Several numbers at a time, in the vectors that every x86-64 and Arm processor has.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/math/real.hpp"

// Any other processor takes the portable paths. The sanitized build does too, so that they are tested on every change.
#if defined(__SSE2__) && !defined(WHIPCRACK_PORTABLE_LANES)
#define WHIPCRACK_SSE2
#endif

namespace whipcrack {

using TwoDoubles = double __attribute__((vector_size(16)));
using FourInts = std::int32_t __attribute__((vector_size(16)));
using EightShorts = std::int16_t __attribute__((vector_size(16)));

/// The lanes of two vectors of whole numbers, counted on from the first into the second.
template <int... Lanes, class Vector>
[[gnu::always_inline]] inline Vector picked(Vector first, Vector second) {
#ifdef __clang__
    return __builtin_shufflevector(first, second, Lanes...);
#else
    return __builtin_shuffle(first, second, Vector{Lanes...});
#endif
}

/// For the result of a comparison.
[[gnu::always_inline]] inline bool any_lane(FourInts answers) {
#ifdef WHIPCRACK_SSE2
    using FourFloats = float __attribute__((vector_size(16)));
    return __builtin_ia32_movmskps(std::bit_cast<FourFloats>(answers)) != 0;
#elif defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i32x4(answers) != 0;
#else
    return (answers[0] | answers[1] | answers[2] | answers[3]) != 0;
#endif
}

/// A bit for each lane that is negative, as a comparison makes those that pass it.
[[gnu::always_inline]] inline unsigned lane_bits(EightShorts answers) {
#ifdef WHIPCRACK_SSE2
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(answers, EightShorts{})));
#elif defined(__wasm_simd128__)
    return __builtin_wasm_bitmask_i16x8(answers);
#else
    const auto pairs = std::bit_cast<FourInts>((answers < 0) & EightShorts{1, 2, 4, 8, 16, 32, 64, 128});
    const auto both = static_cast<unsigned>(pairs[0] | pairs[1] | pairs[2] | pairs[3]);
    return (both | (both >> 16)) & 255U;
#endif
}

/// A number that does not fit becomes the nearest that does.
[[gnu::always_inline]] inline EightShorts narrowed(FourInts first, FourInts second) {
#ifdef WHIPCRACK_SSE2
    return __builtin_ia32_packssdw128(first, second);
#elif defined(__wasm_simd128__)
    return __builtin_wasm_narrow_s_i16x8_i32x4(first, second);
#else
    const auto cut = [](FourInts four) {
        four = four < INT16_MIN ? FourInts{} + INT16_MIN : four;
        return std::bit_cast<EightShorts>(four > INT16_MAX ? FourInts{} + INT16_MAX : four);
    };
    return picked<0, 2, 4, 6, 8, 10, 12, 14>(cut(first), cut(second));
#endif
}

/// Whether each of the first pair is less than its match, as a Real would be.
[[gnu::always_inline]] inline bool both_less(TwoDoubles first, TwoDoubles second) {
    return !any_lane(std::bit_cast<FourInts>(second - first < Real::tolerance));
}

[[gnu::always_inline]] inline TwoDoubles magnitudes(TwoDoubles pair) {
    return TwoDoubles{std::fabs(pair[0]), std::fabs(pair[1])};
}

[[gnu::always_inline]] inline bool are_whole(TwoDoubles pair) {
    return !any_lane(std::bit_cast<FourInts>(pair + rounding_shift - rounding_shift != pair));
}

/// The lower 32 bits of each lane of two vectors.
template <class Wide>
[[gnu::always_inline]] inline FourInts low_halves(Wide first, Wide second) {
    return picked<0, 2, 4, 6>(std::bit_cast<FourInts>(first), std::bit_cast<FourInts>(second));
}

// These give what `rounded` and `floored` give.

[[gnu::always_inline]] inline FourInts round_four(TwoDoubles first, TwoDoubles second) {
    return low_halves(first + rounding_shift, second + rounding_shift);
}

[[gnu::always_inline]] inline FourInts floor_four(TwoDoubles first, TwoDoubles second) {
#ifdef __wasm_simd128__
    return round_four(__builtin_elementwise_floor(first), __builtin_elementwise_floor(second));
#else
    const auto rounds_up = [](TwoDoubles pair) { return pair + rounding_shift - rounding_shift > pair; };
    return round_four(first, second) + low_halves(rounds_up(first), rounds_up(second));
#endif
}

}  // namespace whipcrack
