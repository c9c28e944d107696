// For tests that differ from one entity to the next, or in a batch from one world to the next. The processor guesses
// each branch, and a wrong guess costs as much as some fifty instructions.
#pragma once

#include <concepts>

namespace whipcrack {

/// The compiler can no longer see where a value came from, so it cannot turn what follows into a branch.
template <std::integral Whole>
[[gnu::always_inline]] inline Whole opaque(Whole value) {
#ifndef __wasm__
    asm("" : "+r"(value));
#endif
    return value;
}

/// As `&&`, with every answer worked out.
[[gnu::always_inline]] inline bool all_of(std::same_as<bool> auto... answers) {
    return opaque((static_cast<unsigned>(answers) & ...)) != 0;
}

/// The value, or else 0.
template <std::integral Whole>
[[gnu::always_inline]] inline Whole only_if(bool is_wanted, Whole value) {
    return value & opaque(static_cast<Whole>(-static_cast<Whole>(is_wanted)));
}

}  // namespace whipcrack
