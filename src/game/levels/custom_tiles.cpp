// What each character of a `.lvl` file stands for.
#include "game/items/catalogue.hpp"
#include "game/items/item.hpp"
#include "game/items/treasure.hpp"
#include "game/levels/custom.hpp"

namespace whipcrack {
namespace {

using enum Kind;

struct Tile {
    char letter;
    Kind kind;
};

constexpr auto tiles = std::to_array<Tile>({
    {'@', Entrance},
    {'X', Exit},
    {'I', MsgSign},
    {'1', Brick},
    {'2', Lush},
    {'L', LadderOrange},
    {'P', LadderTop},
    {'B', PushBlock},
    {'&', Web},
    {'^', Spikes},
    {'<', ArrowTrapLeft},
    {'>', ArrowTrapRight},
    {'k', Bones},
    {'b', Bat},
    {'n', Snake},
    {'s', SpiderHang},
    {'S', GiantSpiderHang},
    {'K', Skeleton},
    {'h', Caveman},
    {'!', Shopkeeper},
    {'D', Damsel},
    {'r', Rock},
    {'j', Jar},
    {'$', GoldBar},
    {'*', GoldBars},
    {'#', GoldIdol},
    {'O', CrystalSkull},
    {'5', EmeraldBig},
    {'6', SapphireBig},
    {'7', RubyBig},
    {'8', Diamond},
    {'c', Chest},
    {'C', Crate},
    {'.', BombBag},
    {':', BombBox},
    {'u', Paste},
    {'R', RopePile},
    {'`', ParaPickup},
    {'o', Compass},
    {'/', Machete},
    {'~', SpringShoes},
    {'V', SpikeShoes},
    {'}', Bow},
    {'-', Pistol},
    {'=', Shotgun},
    {'W', WebCannon},
    {'%', Spectacles},
    {'G', Gloves},
    {'g', Mitt},
    {'?', Teleporter},
    {'(', Mattock},
    {'\\', CapePickup},
    {'J', Jetpack},
});

}  // namespace

Body* place_custom_tile(Play& play, char tile, int x, int y) {
    const auto* const found = std::ranges::find(tiles, tile, &Tile::letter);
    if (found == tiles.end()) return nullptr;
    const Kind kind = found->kind;
    // quirk(priced-damsel): she keeps her price until a frame finds no shopkeeper awake.
    if (kind == Damsel) return &play.spawn(kind, x + 8, y + 8);
    if (is_a(kind, Item)) return &spawn_free(play, kind, x + 8, y + 16 - item_type(kind).bounds.bottom);
    if (is_a(kind, Treasure)) return &play.spawn(kind, x + 8, y + (kind == GoldBars ? 8 : 12));

    Body& placed = play.place(kind, x, y);
    if (kind == Brick || kind == Lush) placed.sprite = info(kind).sprite;
    if (kind == Bones) play.spawn(Skull, x + 12, y + 12);
    if (kind == Shopkeeper) static_cast<Actor&>(placed).status = Status::Patrolling;
    return &placed;
}

}  // namespace whipcrack
