#pragma once

#include <string>
#include <string_view>

namespace whipcrack {

/// Unpacks a zlib stream, and takes what it makes out of `allowance`. Throws Unusable.
std::string decompress(std::string_view packed, std::size_t& allowance);

}  // namespace whipcrack
