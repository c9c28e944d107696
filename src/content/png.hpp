#pragma once

#include <string>
#include <string_view>

#include "content/pack.hpp"

namespace whipcrack {

inline constexpr int picture_side_limit = 8192;

/// The bytes of a PNG file. The picture must not be empty.
std::string encode_png(const Picture& picture);

/// Throws BadInput, naming `file`, if the bytes are no PNG or a side is past the limit.
Picture decode_png(std::string_view bytes, std::string_view file);

}  // namespace whipcrack
