// What is known of the level as a whole. The original clears little of this between levels, so neither do we.
#pragma once

#include <array>
#include <cstdint>

#include "base/fixed_text.hpp"
#include "engine/math/real.hpp"

namespace whipcrack {

/// What the plan makes of each 10 by 8 tile section of a level.
enum class Role : std::uint8_t { Side, Path, Drop, Landing, Shop, ShopMirrored, Landmark, PitTop, Pit, PitBottom };

enum class Shop : std::uint8_t { General, Bomb, Weapon, Rare, Clothing, Dice, Kissing, Ankh };

struct Section {
    int column = 0;
    int row = 0;

    bool operator==(const Section&) const = default;
};

/// The border counts with the section beside it. A fifth row lies under the level, for a lake.
constexpr Section section_at(Real x, Real y) {
    Section section;
    while (section.column < 3 && x >= 16 + (160 * (section.column + 1))) ++section.column;
    while (section.row < 4 && y >= 16 + (128 * (section.row + 1))) ++section.row;
    return section;
}

struct Plan {
    std::array<std::array<Role, 4>, 5> rows{};
    Section start;
    Section end;

    Role& operator[](Section at) { return rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)]; }
    Role operator[](Section at) const {
        return rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
    }

    [[nodiscard]] bool shop_at(Real x, Real y) const {
        const Role role = (*this)[section_at(x, y)];
        return role == Role::Shop || role == Role::ShopMirrored;
    }
};

using LevelName = FixedText<255>;

struct CustomLevels {
    bool playing = false;
    LevelName first;
    LevelName previous;
    LevelName next;
    LevelName name;
    FixedText<64> author;
    FixedText<8> music;
};

struct Level {
    Plan plan;
    // quirk(lost-compass): the Compass's arrow is drawn at this height, even above the screen.
    int exit_x = 0;
    int exit_y = 0;
    int frames = 1;  ///< Fractions of a pixel move on the frames that this count picks.

    bool dark = false;
    bool had_dark_level = false;
    bool snake_pit = false;
    bool cemetery = false;
    bool lake = false;
    bool black_market = false;
    bool yeti_lair = false;
    bool alien_ship = false;
    bool sacrificial_pit = false;

    bool has_damsel = false;
    bool has_idol = false;
    bool has_altar = false;
    bool has_ghost = false;
    bool solids_leave_no_rubble = false;  ///< From an exit until the next level has its monsters.
    bool water_may_drain = false;
    int tiles_checked = 0;           ///< Since it began to.
    std::uint8_t market_trades = 0;  ///< One bit for each sort of shop that the Black Market has so far.
    bool udjat_eye_shut = false;

    Real darkness;
    int frames_shaking = 0;
    bool shakes_down_next = false;
    bool ghost_foretold = false;
    int music_slowings = 0;

    void shake(int length) { frames_shaking = length > frames_shaking ? length : frames_shaking; }
};

}  // namespace whipcrack
