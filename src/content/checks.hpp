// What the rules rely on in chunks and rooms, whichever format they came in. Each gives the fault, or "" if none.
#pragma once

#include <string>
#include <string_view>

#include "content/chunks.hpp"
#include "content/rooms.hpp"

namespace whipcrack {

/// The most that a room's size, or a position in it, can be.
inline constexpr int room_coordinate_limit = 32767;

/// `tiles` must be of the pool's size.
std::string chunk_fault(Pool pool, std::string_view tiles);

std::string decal_fault(const Decal& decal);

}  // namespace whipcrack
