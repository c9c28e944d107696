// Signs, and the doors of a level, each of which a custom level may label.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// A stretch of the custom level's file.
struct LevelText {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

struct Labelled : Entity {
    static constexpr auto families = std::to_array({Kind::Entrance, Kind::Exit, Kind::MessageSign});

    LevelText label;
    bool secret = false;  ///< An exit that no Shopkeeper guards.
};

/// A sign's text, or where a door leads.
std::string_view label_of(const Play& play, const Labelled& fixture);

void follow_door_label(Play& play, const Labelled& door);

}  // namespace whipcrack
