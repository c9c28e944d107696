// The settings that the original does not have. See docs/formats.md.
#pragma once

#include "formats/save/category.hpp"
#include "formats/save/save.hpp"
#include "formats/save/tool_bindings.hpp"

namespace whipcrack {

inline constexpr int preferences_version = 2;

struct Preferences {
    bool whole_pixels = true;
    bool smooth_motion = false;
    bool timer = false;
    bool game_clock = false;  ///< The timer shows it, and not real time.
    bool ghost = false;       ///< Of the best run on this seed.
    bool machine_ghost = false;
    bool livesplit = false;
    bool offer_import = true;           ///< Until the player has answered the offer to import the original.
    Category category = Category::Any;  ///< Whose best the timer compares with.
    ToolBindings tool_keys = usual_tool_bindings();

    bool operator==(const Preferences&) const = default;
};

/// Throws NewerSave, or else BadInput with `name`, the line and the cause.
Preferences parse_preferences(std::string_view bytes, std::string_view name);
std::string format_preferences(const Preferences& preferences);

}  // namespace whipcrack
