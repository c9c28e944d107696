#include "game/shops/stock.hpp"

#include "game/items/catalogue.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

/// Failing all of these, the prize is a box of bombs.
constexpr auto prizes = std::to_array<Chance>({
    {40, Kind::Jetpack},
    {25, Kind::CapePickup},
    {20, Kind::Shotgun},
    {10, Kind::Gloves},
    {10, Kind::Teleporter},
    {8, Kind::Mattock},
    {8, Kind::Paste},
    {8, Kind::SpringShoes},
    {8, Kind::SpikeShoes},
    {8, Kind::Compass},
    {8, Kind::Pistol},
    {8, Kind::Machete},
});

constexpr auto rare_explosives = std::to_array<Chance>({{5, Kind::Paste}, {4, Kind::BombBox}});
constexpr auto rare_weapons = std::to_array<Chance>({{12, Kind::WebCannon}, {10, Kind::Shotgun}, {6, Kind::BombBox}});
constexpr auto rare_sundries = std::to_array<Chance>({{20, Kind::Mattock}, {10, Kind::Gloves}, {10, Kind::Compass}});
constexpr std::array weapons{Kind::Pistol, Kind::Machete, Kind::BombBag, Kind::Bow};
constexpr std::array sundries{Kind::BombBag, Kind::RopePile, Kind::ParachutePack};
constexpr std::array clothes{Kind::SpringShoes, Kind::Spectacles, Kind::Gloves,
                             Kind::Mitt,        Kind::CapePickup, Kind::SpikeShoes};
constexpr std::array curios{Kind::SpringShoes, Kind::Compass,    Kind::Mattock,   Kind::Spectacles,
                            Kind::Jetpack,     Kind::Gloves,     Kind::Mitt,      Kind::WebCannon,
                            Kind::CapePickup,  Kind::Teleporter, Kind::SpikeShoes};

Kind any_of(Play& play, std::span<const Kind> kinds) {
    return kinds[static_cast<std::size_t>(play.random.roll(0, static_cast<int>(kinds.size()) - 1))];
}

Kind rare_or(Play& play, std::span<const Chance> rare, Kind common) {
    const Kind drawn = draw_lot(play, rare);
    return drawn == Kind::None ? common : drawn;
}

/// As patience runs out, a shop falls back on something that it may sell twice.
Kind suggest(Play& play, Shop shop, int patience) {
    switch (shop) {
        case Shop::Bomb: return rare_or(play, rare_explosives, Kind::BombBag);
        case Shop::Weapon: {
            const Kind common = any_of(play, weapons);
            return patience <= 0 ? Kind::BombBag : rare_or(play, rare_weapons, common);
        }
        case Shop::Clothing:
        case Shop::Rare: {
            const Kind wanted = shop == Shop::Rare ? any_of(play, curios) : any_of(play, clothes);
            if (!play.random.one_in(patience)) return wanted;
            return shop == Shop::Rare ? Kind::BombBox : Kind::RopePile;
        }
        default: return rare_or(play, rare_sundries, any_of(play, sundries));
    }
}

bool may_repeat(Kind kind) {
    return kind == Kind::BombBag || kind == Kind::BombBox || kind == Kind::RopePile || kind == Kind::ParachutePack;
}

}  // namespace

void stock_shelf(Play& play, Shop shop, Real x, Real y) {
    Kind kind = Kind::None;
    for (int patience = 20; kind == Kind::None || (!may_repeat(kind) && play.exists(kind)); --patience)
        kind = suggest(play, shop, patience);
    // A weapon shop stands its boxes of bombs two pixels into the floor.
    const int height = kind == Kind::BombBox && shop == Shop::Weapon ? 6 : item_type(kind).bounds.bottom;
    auto& item = play.spawn<Item>(kind, x + 8, y + (16 - height));
    item.for_sale = true;
    item.cost = price_on_level(item.cost, play.run.level);
}

void put_up_prize(Play& play, Real x, Real y) {
    play.spawn<Item>(rare_or(play, prizes, Kind::BombBox), x, y).is_prize = true;
}

}  // namespace whipcrack
