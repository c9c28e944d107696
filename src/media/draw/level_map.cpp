#include "media/draw/level_map.hpp"

#include "media/draw/parts.hpp"

namespace whipcrack {

Picture draw_level_map(const World& world, const Pack& pack) {
    Picture map;
    map.width = world.room_width;
    map.height = world.room_height;
    map.pixels.resize(static_cast<std::size_t>(map.width) * static_cast<std::size_t>(map.height));
    if (map.pixels.empty()) return map;
    Canvas canvas(pack, map);
    draw_room(canvas, world, pack.rooms[static_cast<std::size_t>(world.room)], Extent::WholeRoom);
    return map;
}

}  // namespace whipcrack
