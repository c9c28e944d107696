#include "game/items/handling.hpp"

#include "game/items/bow.hpp"
#include "game/items/breakables.hpp"
#include "game/items/catalogue.hpp"

namespace whipcrack {

Item* held_goods(Play& play) {
    Portable* const thing = held(play);
    Item* const item = thing != nullptr ? if_a<Item>(*thing) : nullptr;
    return item != nullptr && item->cost > 0 ? item : nullptr;
}

void destroy_held(Play& play) {
    change_held(play, [&](Portable& thing) {
        if (auto* const breakable = if_a<Breakable>(thing)) breakable->shatters = false;
        play.destroy(thing);
    });
}

void take_out(Play& play, Kind kind) {
    if (find_stowable(kind) == nullptr) return empty_hands(play);
    Item& thing = as<Item>(spawn_free(play, kind, play.hero().x, play.hero().y));
    if (Bow* const bow = if_a<Bow>(thing)) bow->has_arrows = false;
    take_hold(play, thing);
    play.player.favourite = kind;
}

void take_out_next(Play& play) {
    const Entity* thing = held(play);
    if (thing != nullptr && thing->kind == play.player.favourite) empty_hands(play);
    else take_out(play, play.player.favourite);
}

void drop_held(Play& play, Real vx, Real vy) {
    if (held(play) == nullptr) return;
    if (holds(play, Kind::GoldIdol)) shift_held_y(play, -8);
    let_fall(play, vx, vy);
}

void let_fall(Play& play, Real vx, Real vy) {
    change_held(play, [&](Portable& thing) {
        thing.held = false;
        thing.set_velocity(vx, vy);
    });
    if (play.player.bow_drawn) fire_bow(play);
    take_out_next(play);
}

}  // namespace whipcrack
