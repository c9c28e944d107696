#pragma once

#include "formats/level/level.hpp"

namespace whipcrack {

inline constexpr std::size_t row_bytes = 42;

inline std::string saved(std::string_view bytes) { return format_level(parse_level(bytes, "cave.lvl").level); }

}  // namespace whipcrack
