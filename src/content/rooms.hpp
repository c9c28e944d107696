// Fixed rooms: what stands in each when it loads.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/kind.hpp"
#include "catalog/sprite.hpp"

namespace whipcrack {

enum class Room : std::uint8_t {
#define ROOM(id, name) id,
#include "content/rooms.def"
#undef ROOM
    None,
};
inline constexpr std::size_t room_count = static_cast<std::size_t>(Room::None);

inline constexpr std::array<std::string_view, room_count> room_names{{
#define ROOM(id, name) name,
#include "content/rooms.def"
#undef ROOM
}};

/// The original's editor, set-up screens and boot room are never entered here, so a pack need not have them.
constexpr bool is_played(Room room) {
    return room != Room::LevelEditor && room != Room::KeyConfig && room != Room::JoyConfig && room != Room::ScreenInit;
}

struct Backdrop {
    Background background = Background::None;
    int x = 0;
    int y = 0;
    bool repeat_x = false;
    bool repeat_y = false;
    int speed_x = 0;
    int speed_y = 0;
};

/// A part of a background, shown at a depth among the entities. It never collides.
struct Decal {
    Background background = Background::None;
    std::int16_t left = 0;
    std::int16_t top = 0;
    std::int16_t width = 0;
    std::int16_t height = 0;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int32_t depth = 0;

    [[nodiscard]] constexpr Box box() const { return {x, y, x + width - 1, y + height - 1}; }
};

struct Placement {
    Kind kind = Kind::None;
    int x = 0;
    int y = 0;
    std::string tag;
};

/// A width of 0 means that the pack lacks the room.
struct RoomLayout {
    int width = 0;
    int height = 0;
    std::uint32_t colour = 0;  ///< 0xAABBGGRR
    std::vector<Backdrop> layers;
    std::vector<Decal> decals;
    std::vector<Placement> things;  ///< In creation order.
};

}  // namespace whipcrack
