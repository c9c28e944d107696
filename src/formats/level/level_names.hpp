// How the names of files and the labels of doors find each other.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.hpp"

namespace whipcrack {

/// As `escaped_name` gives it. Two are the same, but for the case of their ASCII letters, just if the labels name the
/// same level.
std::string name_in_game(std::string_view label);
/// That of a level's file, in lower case.
std::string name_of_level_file(const std::filesystem::path& file);
bool names_same_level(std::string_view label, std::string_view other);

/// The next level, and then each door's label.
std::vector<std::string*> labels_in(CustomLevel& level);

/// What a game is given: the level without its notes, and with its labels as names in the game.
std::string bytes_for_game(CustomLevel level);

}  // namespace whipcrack
