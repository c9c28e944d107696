#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

/// A crate of flares sputters as one does.
struct Flare : Item {
    static constexpr auto families = std::to_array({Kind::Flare, Kind::FlareCrate});

    Real distance_to_player;
};

/// Up and attack open a chest or crate that he stands at.
void open_containers(Play& play, Entity& hero);

}  // namespace whipcrack
