// What each character of a `.lvl` file stands for.
#include "game/items/catalogue.hpp"
#include "game/items/item.hpp"
#include "game/items/treasure.hpp"
#include "game/levels/custom.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

struct CustomTile {
    char letter;
    Kind kind;
};

/// A monster's is in its Species.
constexpr auto custom_tiles = std::to_array<CustomTile>({
    {'@', Kind::Entrance},
    {'X', Kind::Exit},
    {'I', Kind::MessageSign},
    {'1', Kind::Brick},
    {'2', Kind::Lush},
    {'3', Kind::Dark},
    {'4', Kind::Temple},
    {'i', Kind::Ice},
    {'d', Kind::FallingPlatform},
    {'w', Kind::WaterSwim},
    {'l', Kind::Lava},
    {'v', Kind::Vine},
    {'t', Kind::VineTop},
    {'|', Kind::Tree},
    {'x', Kind::Tree},
    {')', Kind::Leaves},
    {'q', Kind::TreeBranch},
    {'L', Kind::PlainLadder},
    {'P', Kind::LadderTop},
    {'B', Kind::PushBlock},
    {'&', Kind::Web},
    {'^', Kind::Spikes},
    {'<', Kind::ArrowTrapLeft},
    {'>', Kind::ArrowTrapRight},
    {']', Kind::SpearTrapTop},
    {'[', Kind::SpearTrapBottom},
    {'_', Kind::SpringTrap},
    {'+', Kind::SmashTrap},
    {'k', Kind::Bones},
    {'D', Kind::Damsel},
    {'r', Kind::Rock},
    {'j', Kind::Jar},
    {'$', Kind::GoldBar},
    {'*', Kind::GoldBars},
    {'#', Kind::GoldIdol},
    {'O', Kind::CrystalSkull},
    {'5', Kind::EmeraldBig},
    {'6', Kind::SapphireBig},
    {'7', Kind::RubyBig},
    {'8', Kind::Diamond},
    {'c', Kind::Chest},
    {'C', Kind::Crate},
    {'.', Kind::BombBag},
    {':', Kind::BombBox},
    {'u', Kind::Paste},
    {'R', Kind::RopePile},
    {'`', Kind::ParachutePack},
    {'o', Kind::Compass},
    {'/', Kind::Machete},
    {'~', Kind::SpringShoes},
    {'V', Kind::SpikeShoes},
    {'}', Kind::Bow},
    {'-', Kind::Pistol},
    {'=', Kind::Shotgun},
    {'W', Kind::WebCannon},
    {'%', Kind::Spectacles},
    {'G', Kind::Gloves},
    {'g', Kind::Mitt},
    {'?', Kind::Teleporter},
    {'(', Kind::Mattock},
    {'\\', Kind::CapePickup},
    {'J', Kind::Jetpack},
});

/// A fish brings its own water.
Body* place_fish(Play& play, Kind kind, int x, int y) {
    const bool large = kind == Kind::Megamouth;
    for (int tile = 0; tile < (large ? 8 : 1); ++tile)
        play.place(Kind::WaterSwim, x + (tile % 4 * cell_size), y + (tile / 4 * cell_size));
    return large ? &play.spawn(kind, x, y) : &play.spawn(kind, x + 4, y + 4);
}

}  // namespace

char tile_for(Kind kind) {
    if (const Species* species = find_species(kind)) return kind_of_tile(species->tile) == kind ? species->tile : '\0';
    const auto found = std::ranges::find(custom_tiles, kind, &CustomTile::kind);
    return found == custom_tiles.end() ? '\0' : found->letter;
}

Kind kind_of_tile(char tile) {
    static const auto kinds = [] {
        std::array<Kind, 256> by_letter{};
        by_letter.fill(Kind::None);
        for (std::size_t index = 0; index < kind_count; ++index)
            if (const Species* species = find_species(static_cast<Kind>(index));
                species != nullptr && species->tile != '\0')
                by_letter[static_cast<unsigned char>(species->tile)] = static_cast<Kind>(index);
        for (const auto& [letter, kind] : custom_tiles) by_letter[static_cast<unsigned char>(letter)] = kind;
        return by_letter;
    }();
    return kinds[static_cast<unsigned char>(tile)];
}

Body* place_custom_tile(Play& play, char tile, int x, int y) {
    const Kind kind = kind_of_tile(tile);
    if (kind == Kind::None) return nullptr;
    // quirk(priced-damsel): she keeps her price until a frame finds no shopkeeper awake.
    if (kind == Kind::Damsel) return &play.spawn(kind, x + 8, y + 8);
    if (is_a(kind, Kind::Item)) return &spawn_free(play, kind, x + 8, y + 16 - item_type(kind).bounds.bottom);
    if (is_a(kind, Kind::Treasure)) return &play.spawn(kind, x + 8, y + (kind == Kind::GoldBars ? 8 : 12));

    if (kind == Kind::Piranha || kind == Kind::Megamouth) return place_fish(play, kind, x, y);
    Body& placed = play.place(kind, x, y);
    if (has_flag(kind, kind_flag::terrain)) placed.sprite = info(kind).sprite;
    if (tile == 'x') placed.sprite = Sprite::TreeTop;
    // quirk(early-thaw): this was meant to keep the ice empty, but lets the Caveman out inside it.
    if (kind == Kind::Ice) play.destroy_all(Kind::FrozenCaveman);
    if (kind == Kind::Bones) play.spawn(Kind::Skull, x + 12, y + 12);
    if (kind == Kind::Shopkeeper) as<Shopkeeper>(placed).doing = Shopkeeper::Patrolling;
    return &placed;
}

}  // namespace whipcrack
