#pragma once

#include "game/core/flesh.hpp"
#include "game/items/item.hpp"

namespace whipcrack {

struct Damsel : Item, Flesh {
    static constexpr auto families = std::to_array({Kind::Damsel});
    enum class Doing : std::uint8_t { Idle, Yelling, Running, Thrown, Dead, ForSale, Kissing, Leaving };
    using enum Doing;

    Doing doing = Idle;
    bool rescued = false;
    bool startled = false;

    void list(Fields& fields) const {
        Item::list(fields);
        Flesh::list(fields);
    }
};

inline void knock_out_damsel(Damsel& damsel) {
    damsel.doing = Damsel::Thrown;
    damsel.frames_to_go = 120;
}

/// Sends her through the exit that `at_door` touches. Only Sprite::DamselExit2 ends with her gone.
void rescue_damsel(Play& play, Damsel& damsel, Entity& at_door, Sprite leaving);

/// For any item: whether it is a Damsel who has been rescued.
inline bool has_left_the_level(const Entity& item) { return item.kind == Kind::Damsel && as<Damsel>(item).rescued; }

Sprite kissing_sprite(const World& world);

/// Whether her animation has reached the kiss itself.
bool lips_meet(const Entity& damsel);

}  // namespace whipcrack
