// From the original's names to the rows of our tables. An unknown name gives None.
#pragma once

#include <string_view>

#include "catalog/sound.hpp"
#include "content/chunks.hpp"
#include "content/rooms.hpp"

namespace whipcrack {

Sprite sprite_named(std::string_view name);
Background background_named(std::string_view name);
Kind kind_named(std::string_view name);
Sound sound_named(std::string_view name);
Pool pool_named(std::string_view name);
Room room_named(std::string_view name);

}  // namespace whipcrack
