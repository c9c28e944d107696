// What all items do: be carried, fly, bounce, and hit things.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

struct Item : Portable {
    static constexpr auto families = std::to_array({Kind::Item});

    bool safe : 1 = false;  ///< Just thrown, and harmless to the thrower.
    bool for_sale : 1 = false;
    bool is_prize : 1 = false;
    std::uint8_t sparkle = 0;  ///< Which picture of its price tag shows.
    int cost = 0;

    void list(Fields& fields) const {
        Portable::list(fields);
        fields.add("cost", cost);
        fields.add("for_sale", for_sale);
        fields.add("is_prize", is_prize);
    }
};

/// Ends the time for which a thrown item cannot hurt the thrower.
inline constexpr Timer safety_over{2};

inline void make_briefly_safe(Item& item) {
    item.safe = true;
    item.start_timer(safety_over, 10);
}

void create_item(Play& play, Item& item);
void destroy_item(Play& play, Item& item);
void step_item(Play& play, Item& item);
Repose rest_of_item(Play& play, const Item& item);

/// Moves its price tag on.
void twinkle(Play& play, Item& item);

/// Beside him, `standing` pixels below his middle, or `crouching` while he keeps low.
void follow_hands(Play& play, Item& item, int standing, int crouching);

/// Bounces, scrapes and comes to rest.
void land(Play& play, Item& item);

void rebound_from_ceiling(Entity& item);

/// Items are made with their shop price.
inline Entity& spawn_free(Play& play, Kind kind, Real x, Real y) {
    Entity& thing = play.spawn(kind, x, y);
    if (Item* const item = if_a<Item>(thing)) item->cost = 0;
    return thing;
}

/// A list of chances, tried in turn until one comes up.
struct Chance {
    int one_in;
    Kind kind;
};

/// Kind::None if no chance comes up.
inline Kind draw_lot(Play& play, std::span<const Chance> chances) {
    for (const Chance& chance : chances)
        if (play.random.one_in(chance.one_in)) return chance.kind;
    return Kind::None;
}

}  // namespace whipcrack
