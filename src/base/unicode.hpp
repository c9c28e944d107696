// What only Unicode's tables know.
#pragma once

#include <string>

namespace whipcrack {

/// Joins UTF-8 letters to the accents after them, as Unicode's form C does. What follows a zero byte stays as it is.
std::string composed(const std::string& text);

char32_t small_letter_of(char32_t letter);

}  // namespace whipcrack
