// How a run begins: all that a replay says besides its input and files.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input/input.hpp"

namespace whipcrack {

struct Settings {
    bool full_screen = false;
    bool high_detail = true;
    bool down_to_run = false;
    bool gamepad_on = true;
    int scale = 3;
    int music_volume = 15;
    int sound_volume = 15;

    bool operator==(const Settings&) const = default;
};

enum class Action : std::uint8_t { Up, Down, Left, Right, Jump, Attack, Item, Run, Bomb, Rope, Flare, Pay };

/// Indexed by Action.
using KeyBindings = std::array<Button, 12>;
inline constexpr KeyBindings default_keys{38, 40, 37, 39, 'Z', 'X', 'C', 16, 'A', 'S', 'F', 'P'};
inline constexpr Button music_key = 'M';

/// A replay's `set` line.
struct Override {
    std::string name;
    std::string value;

    bool operator==(const Override&) const = default;
};

/// Why the game cannot take this `set` line, or nothing if it can.
std::optional<std::string> override_problem(const Override& line);

struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// The original's saved game: ten numbers, highest first, that hold its records and shortcuts.
using HighScores = std::array<double, 10>;

struct Setup {
    enum class Start : std::uint8_t { Boot, Level, Custom };

    std::int32_t seed = 0;
    Settings settings;
    KeyBindings keys = default_keys;
    std::array<int, 9> gamepad{2, 1, 3, 5, 7, 8, 4, 6, 10};
    HighScores high_scores{};
    Start start = Start::Boot;
    int level = 1;             ///< With Start::Level: 1 to 16.
    std::string custom_level;  ///< With Start::Custom: NAME in `levels/name.lvl`.
    std::vector<Override> overrides;
    std::optional<Position> player_at;
    bool race = false;  ///< Each level is seeded from `seed`, and not by how the one before was played.

    bool operator==(const Setup&) const = default;
};

/// Why this build cannot play such a start, or nothing if it can.
std::optional<std::string> start_problem(const Setup& setup);

/// What a player gets on asking for a level: darkness and the like at the real game's odds.
Setup setup_for_level(std::int32_t seed, int level);

}  // namespace whipcrack
