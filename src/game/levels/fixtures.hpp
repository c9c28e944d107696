// What a tile of a chunk can build. legends.cpp says which character builds which.
#pragma once

#include "game/core/depths.hpp"
#include "game/items/item.hpp"
#include "game/levels/generator.hpp"

namespace whipcrack {

/// One tile that is being built.
struct Site {
    Play& play;
    Real x;
    Real y;
    Shop shop;
};

namespace fixture {

template <Kind What, int Across = 0, int Down = 0>
void put(const Site& site) {
    site.play.place(What, site.x + Across, site.y + Down);
}

template <Kind What, int Across = 8, int Down = 8>
void put_free(const Site& site) {
    spawn_free(site.play, What, site.x + Across, site.y + Down);
}

template <auto... Parts>
void all_of(const Site& site) {
    (Parts(site), ...);
}

inline void nothing(const Site& /*site*/) {}

/// `Rare` one time in `Odds`.
template <int Odds, auto Rare, auto Common = nothing>
void either(const Site& site) {
    site.play.random.one_in(Odds) ? Rare(site) : Common(site);
}

template <Kind What, Sprite Look = Sprite::None>
void shop_wall(const Site& site) {
    Body& wall = site.play.place(What, site.x, site.y);
    wall.shop_wall = true;
    if (Look != Sprite::None) wall.sprite = Look;
}

/// The entrance or the exit, on a block of the area's ground.
void door(const Site& site);

void kali(const Site& site);
void stone_giant(const Site& site);
void tree(const Site& site);
void timed_trap_block(const Site& site);
void ruby_block(const Site& site);
void lady_xoc(const Site& site);
void moai(const Site& site);
void unbreakable_rock(const Site& site);

void hull(const Site& site, Sprite look, int down, int backing_depth);
void ship_nose(const Site& site);
void ship_panel(const Site& site);
void ship_arch(const Site& site);

template <Sprite Look>
void ship(const Site& site) {
    hull(site, Look, 0, depth::scenery);
}

void shopkeeper(const Site& site);
void shop_sign(const Site& site);
void shop_lamp(const Site& site);
void shelf(const Site& site);
void prize(const Site& site);
void damsel_for_sale(const Site& site);
void dice_poster(const Site& site);
void wanted_poster(const Site& site);

}  // namespace fixture

}  // namespace whipcrack
