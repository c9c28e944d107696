// The wrapping around a GameMaker 8.0 game's resources.
#pragma once

#include <string>
#include <string_view>

namespace whipcrack {

/// The executable's block of resources, unscrambled. Throws Unusable, saying what the file is instead.
std::string resource_block(std::string_view executable);

}  // namespace whipcrack
