// From the original's resources to a pack's parts. All throw Unusable.
#pragma once

#include <string_view>

#include "content/pack.hpp"
#include "import/resources.hpp"

namespace whipcrack {

/// Everything but the sounds and the name. The game must have each picture, room and chunk of Spelunky Classic 1.1,
/// in that one's measurements.
Pack convert_game(const Resources& game);

// The parts of that. Each converts what the game has under a name that we know.
void convert_pictures(const Resources& game, Pack& pack);
void convert_rooms(const Resources& game, Pack& pack);
void convert_chunks(const Resources& game, Pack& pack);

[[noreturn]] void refuse_other_version(std::string_view difference);

}  // namespace whipcrack
