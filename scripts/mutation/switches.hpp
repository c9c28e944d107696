// What the rewritten rules have in place of their numbers.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace mutation {

inline constexpr std::size_t most_numbers = 8192;
/// Defined elsewhere, or the compiler may fill a table at once from its first value.
extern std::array<std::optional<double>, most_numbers> changes;

template <class Value>
Value varied(std::size_t index, Value written) {
    return changes[index] ? static_cast<Value>(*changes[index]) : written;
}

/// A template's argument cannot vary, so it carries its index to where the template uses it.
inline constexpr int packing = 1 << 16;

constexpr int packed(int index, int written) { return ((index + 1) * packing) + written; }

inline int unpacked(int argument) {
    return argument < packing ? argument : varied((argument / packing) - 1, argument % packing);
}

}  // namespace mutation
