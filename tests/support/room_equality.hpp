#pragma once

#include <tuple>

#include "content/rooms.hpp"

namespace whipcrack {

inline auto fields(const Backdrop& it) {
    return std::tie(it.background, it.x, it.y, it.repeat_x, it.repeat_y, it.speed_x, it.speed_y);
}
inline auto fields(const Decal& it) {
    return std::tie(it.background, it.left, it.top, it.width, it.height, it.x, it.y, it.depth);
}
inline auto fields(const Placement& it) { return std::tie(it.kind, it.x, it.y, it.tag); }
inline auto fields(const RoomLayout& it) {
    return std::tie(it.width, it.height, it.colour, it.layers, it.decals, it.things);
}

inline bool operator==(const Backdrop& a, const Backdrop& b) { return fields(a) == fields(b); }
inline bool operator==(const Decal& a, const Decal& b) { return fields(a) == fields(b); }
inline bool operator==(const Placement& a, const Placement& b) { return fields(a) == fields(b); }
inline bool operator==(const RoomLayout& a, const RoomLayout& b) { return fields(a) == fields(b); }

}  // namespace whipcrack
