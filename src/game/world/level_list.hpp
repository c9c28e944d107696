// Which files the list of custom levels has, and in what order.
#pragma once

#include <algorithm>
#include <string_view>

namespace whipcrack {

inline constexpr std::string_view level_folder = "levels/";
inline constexpr std::string_view level_ending = ".lvl";

constexpr unsigned char as_listed(char letter) {
    return static_cast<unsigned char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

constexpr bool is_listed(std::string_view path) {
    return path.starts_with(level_folder) && path.ends_with(level_ending) && path[level_folder.size()] != '!';
}

constexpr bool is_listed_before(std::string_view one, std::string_view other) {
    return std::ranges::lexicographical_compare(one, other, {}, as_listed, as_listed);
}

}  // namespace whipcrack
