// The categories that speedrunners compare runs in.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace whipcrack {

enum class Category : std::uint8_t { Any, NoShortcuts, Low, NoGold, Pacifist, CityOfGold };
inline constexpr std::array<std::string_view, 6> category_names{"any%",    "no shortcuts", "low%",
                                                                "no gold", "pacifist",     "City of Gold"};

/// For files.
inline constexpr std::array<std::string_view, 6> category_ids{"any",     "no-shortcuts", "low",
                                                              "no-gold", "pacifist",     "city-of-gold"};

}  // namespace whipcrack
