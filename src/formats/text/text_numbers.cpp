#include <fast_float/fast_float.h>

#include <cmath>

#include "formats/text/text.hpp"

namespace whipcrack {

// Apple's and Emscripten's std::from_chars read only whole numbers.
template <>
std::optional<double> parse_number(std::string_view word) {
    word = without_plus_sign(word);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size() || !std::isfinite(value)) return std::nullopt;
    return value;
}

}  // namespace whipcrack
