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
    {'3', Dark},
    {'4', Temple},
    {'i', Ice},
    {'d', DarkFall},
    {'w', WaterSwim},
    {'l', Lava},
    {'v', Vine},
    {'t', VineTop},
    {'|', Tree},
    {'x', Tree},
    {')', Leaves},
    {'q', TreeBranch},
    {'L', LadderOrange},
    {'P', LadderTop},
    {'B', PushBlock},
    {'&', Web},
    {'^', Spikes},
    {'<', ArrowTrapLeft},
    {'>', ArrowTrapRight},
    {']', SpearTrapTop},
    {'[', SpearTrapBottom},
    {'_', SpringTrap},
    {'+', SmashTrap},
    {'k', Bones},
    {'b', Bat},
    {'n', Snake},
    {'s', SpiderHang},
    {'S', GiantSpiderHang},
    {'K', Skeleton},
    {'h', Caveman},
    {'!', Shopkeeper},
    {'f', Frog},
    {'F', FireFrog},
    {'z', Zombie},
    {'A', Vampire},
    {'p', Piranha},
    {'{', Jaws},
    {'M', ManTrap},
    {'m', Monkey},
    {'y', Yeti},
    {'Y', YetiKing},
    {'a', Alien},
    {'U', UFO},
    {'E', AlienBoss},
    {'H', Hawkman},
    {'T', TombLord},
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

/// A fish brings its own water.
Body* place_fish(Play& play, Kind kind, int x, int y) {
    const bool large = kind == Jaws;
    for (int tile = 0; tile < (large ? 8 : 1); ++tile)
        play.place(WaterSwim, x + (tile % 4 * cell_size), y + (tile / 4 * cell_size));
    return large ? &play.spawn(kind, x, y) : &play.spawn(kind, x + 4, y + 4);
}

}  // namespace

char tile_for(Kind kind) {
    const auto found = std::ranges::find(tiles, kind, &Tile::kind);
    return found == tiles.end() ? '\0' : found->letter;
}

Body* place_custom_tile(Play& play, char tile, int x, int y) {
    const auto found = std::ranges::find(tiles, tile, &Tile::letter);
    if (found == tiles.end()) return nullptr;
    const Kind kind = found->kind;
    // quirk(priced-damsel): she keeps her price until a frame finds no shopkeeper awake.
    if (kind == Damsel) return &play.spawn(kind, x + 8, y + 8);
    if (is_a(kind, Item)) return &spawn_free(play, kind, x + 8, y + 16 - item_type(kind).bounds.bottom);
    if (is_a(kind, Treasure)) return &play.spawn(kind, x + 8, y + (kind == GoldBars ? 8 : 12));

    if (kind == Piranha || kind == Jaws) return place_fish(play, kind, x, y);
    Body& placed = play.place(kind, x, y);
    if (has_flag(kind, kind_flag::terrain)) placed.sprite = info(kind).sprite;
    if (tile == 'x') placed.sprite = Sprite::TreeTop;
    // quirk(early-thaw): this was meant to keep the ice empty, but lets the Caveman out inside it.
    if (kind == Ice) play.destroy_all(FrozenCaveman);
    if (kind == Bones) play.spawn(Skull, x + 12, y + 12);
    if (kind == Shopkeeper) static_cast<Actor&>(placed).status = Status::Patrolling;
    return &placed;
}

}  // namespace whipcrack
