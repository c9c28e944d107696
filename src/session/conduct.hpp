// The categories that speedrunners compare runs in, and what a run must keep to for each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace whipcrack {

struct World;

enum class Category : std::uint8_t { Any, NoShortcuts, Low, NoGold, Pacifist, CityOfGold };
inline constexpr std::array<std::string_view, 6> category_names{"any%",    "no shortcuts", "low%",
                                                                "no gold", "pacifist",     "City of Gold"};

/// For files.
inline constexpr std::array<std::string_view, 6> category_ids{"any",     "no-shortcuts", "low",
                                                              "no-gold", "pacifist",     "city-of-gold"};

class Conduct {
public:
    /// Call it after each frame of a run, up to its win.
    void note(const World& world);

    /// Whether the run is in that category, if it is won.
    [[nodiscard]] bool meets(Category category) const;

private:
    bool took_shortcut_ = false;
    bool had_extras_ = false;
    bool had_gold_ = false;
    bool has_killed_ = false;
    bool saw_city_ = false;
};

}  // namespace whipcrack
