#pragma once

#include "game/items/item.hpp"

namespace whipcrack {

/// An item that is going to explode.
struct Charge : Item {
    static constexpr auto families = std::to_array({Kind::Bomb, Kind::DyingFireFrog});

    bool armed = false;  ///< Shopkeepers mind only one that is.

    void list(Fields& fields) const {
        Item::list(fields);
        fields.add("armed", armed);
    }
};

struct Bomb : Charge {
    static constexpr auto families = std::to_array({Kind::Bomb});

    bool sticky = false;
    Ref host;  ///< What paste has stuck it to.
    Point offset;

    void list(Fields& fields) const {
        Charge::list(fields);
        fields.add("sticky", sticky);
    }
};

/// Takes one from the bag, unlit.
Bomb& unpack_bomb(Play& play, const Entity& hero);

/// Unpacks, lights and throws in one go.
void lob_bomb(Play& play, const Entity& hero);

void light_fuse(Bomb& bomb);

/// For one that is lit.
int frames_to_blast(const Bomb& bomb);

/// Makes it flash fast and go off after so many frames.
void shorten_fuse(Bomb& bomb, int frames);

/// For an armed charge in a shop.
void alarm_shopkeepers(Play& play, const Charge& charge);

void stick_to_creature(Play& play, Bomb& bomb);

/// Bombs and bomb arrows go off when this runs out.
inline constexpr Timer detonation{1};
void detonate(Play& play, Item& charge);

}  // namespace whipcrack
