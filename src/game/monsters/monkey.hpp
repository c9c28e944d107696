#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

struct Monkey : Monster {
    static constexpr auto families = std::to_array({Kind::Monkey});
    enum class Doing : std::uint8_t { Hanging, Climbing, Hopping, Recovering, Idle, Walking, Clinging };
    using enum Doing;

    Doing doing = Hanging;
    bool climbs_up = true;
    std::int8_t frames_to_grab = 0;
    std::int8_t frames_to_climb = 0;
    std::int8_t frames_to_throw = 60;
    Point grip;  ///< From the player, while it clings.
};

/// Any that ride on him jump off, to one side or, given 0, either way.
void shake_off_monkeys(Play& play, int side);

}  // namespace whipcrack
