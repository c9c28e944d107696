#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

struct Shopkeeper : Monster {
    static constexpr auto families = std::to_array({Kind::Shopkeeper});
    enum class Doing : std::uint8_t { Idle, Following, Patrolling, Walking, Attacking, Throwing };
    using enum Doing;

    Doing doing = Idle;
    Shop shop = Shop::General;
    bool has_gun = true;
    bool welcomed = false;
    bool angered = false;
    int frames_to_turn = 0;
    int frames_to_fire = 0;

    [[nodiscard]] bool is_peaceful() const { return is_doing(*this, Idle) || is_doing(*this, Following); }

    void list(Fields& fields) const {
        Monster::list(fields);
        fields.add("shop", shop);
        fields.add("angered", angered);
        fields.add("has_gun", has_gun);
    }
};

/// If he still has it.
void drop_gun(Play& play, Shopkeeper& keeper);

}  // namespace whipcrack
