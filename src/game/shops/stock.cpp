#include "game/shops/stock.hpp"

#include "game/items/catalogue.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

using enum Kind;

/// Failing all of these, the prize is a box of bombs.
constexpr auto prizes = std::to_array<Chance>({
    {40, Jetpack},
    {25, CapePickup},
    {20, Shotgun},
    {10, Gloves},
    {10, Teleporter},
    {8, Mattock},
    {8, Paste},
    {8, SpringShoes},
    {8, SpikeShoes},
    {8, Compass},
    {8, Pistol},
    {8, Machete},
});

constexpr auto rare_explosives = std::to_array<Chance>({{5, Paste}, {4, BombBox}});
constexpr auto rare_weapons = std::to_array<Chance>({{12, WebCannon}, {10, Shotgun}, {6, BombBox}});
constexpr auto rare_sundries = std::to_array<Chance>({{20, Mattock}, {10, Gloves}, {10, Compass}});
constexpr std::array weapons{Pistol, Machete, BombBag, Bow};
constexpr std::array sundries{BombBag, RopePile, ParaPickup};
constexpr std::array clothes{SpringShoes, Spectacles, Gloves, Mitt, CapePickup, SpikeShoes};
constexpr std::array curios{SpringShoes, Compass,   Mattock,    Spectacles, Jetpack,   Gloves,
                            Mitt,        WebCannon, CapePickup, Teleporter, SpikeShoes};

Kind any_of(Play& play, std::span<const Kind> kinds) {
    return kinds[static_cast<std::size_t>(play.random.roll(0, static_cast<int>(kinds.size()) - 1))];
}

Kind rare_or(Play& play, std::span<const Chance> rare, Kind common) {
    const Kind drawn = draw_lot(play, rare);
    return drawn == None ? common : drawn;
}

/// As patience runs out, a shop falls back on something that it may sell twice.
Kind suggest(Play& play, Shop shop, int patience) {
    switch (shop) {
        case Shop::Bomb: return rare_or(play, rare_explosives, BombBag);
        case Shop::Weapon: {
            const Kind common = any_of(play, weapons);
            return patience <= 0 ? BombBag : rare_or(play, rare_weapons, common);
        }
        case Shop::Clothing:
        case Shop::Rare: {
            const Kind wanted = shop == Shop::Rare ? any_of(play, curios) : any_of(play, clothes);
            if (!play.random.one_in(patience)) return wanted;
            return shop == Shop::Rare ? BombBox : RopePile;
        }
        default: return rare_or(play, rare_sundries, any_of(play, sundries));
    }
}

bool may_repeat(Kind kind) { return kind == BombBag || kind == BombBox || kind == RopePile || kind == ParaPickup; }

}  // namespace

void stock_shelf(Play& play, Shop shop, Real x, Real y) {
    Kind kind = None;
    for (int patience = 20; kind == None || (!may_repeat(kind) && play.exists(kind)); --patience)
        kind = suggest(play, shop, patience);
    // A weapon shop stands its boxes of bombs two pixels into the floor.
    const int height = kind == BombBox && shop == Shop::Weapon ? 6 : item_type(kind).bounds.bottom;
    Actor& item = play.spawn(kind, x + 8, y + (16 - height));
    item.for_sale = true;
    item.cost = price_on_level(item.cost, play.run.level);
}

void put_up_prize(Play& play, Real x, Real y) { play.spawn(rare_or(play, prizes, BombBox), x, y).is_prize = true; }

}  // namespace whipcrack
