// Bytes to text and back.
#pragma once

#include <string>
#include <string_view>

namespace whipcrack {

/// Drops a byte-order mark and turns UTF-16 or UTF-32, marked or not, into UTF-8. Other bytes stay as they are.
std::string decode_text(std::string_view bytes);

/// Only for A to Z.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

bool is_utf8(std::string_view text);
/// Text that is not UTF-8 is taken to be Windows-1252.
std::string as_utf8(std::string_view text);

/// From and to valid UTF-8.
std::u32string characters_of(std::string_view text);
std::string text_from(std::u32string characters);

struct Windows1252 {
    std::string bytes;
    bool lossy = false;  ///< Some character had no place, and became a question mark.
};

/// Converts UTF-8. Text that is not valid UTF-8 is taken to be Windows-1252 already.
Windows1252 to_windows_1252(std::string_view text);
/// These give UTF-8.
std::string from_windows_1252(std::string_view bytes);
std::string from_code_page_437(std::string_view bytes);

}  // namespace whipcrack
