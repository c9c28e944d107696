// Where Emscripten's C++ library differs from the native ones. The web build includes this first in every file.
#pragma once

#include <version>

// Everywhere else, the iterators of an array and of a string_view are pointers. A wrapped one is passed just the same.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000

namespace std {

/// The library has this for whole numbers only.
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
    // Unlike from_chars, strtod would take a plus sign, leading spaces and hexadecimal.
    string text(first, last);
    text.resize(min(text.find_first_of("xX \t\n\v\f\r"), text.size()));
    char* end = text.data();
    errno = 0;
    const double number = text.starts_with('+') ? 0 : strtod(text.c_str(), &end);
    const char* const stop = first + (end - text.data());
    if (stop == first) return {first, errc::invalid_argument};
    if (errno == ERANGE && (number == 0 || isinf(number))) return {stop, errc::result_out_of_range};
    value = number;
    return {stop, errc{}};
}

}  // namespace std

#endif
