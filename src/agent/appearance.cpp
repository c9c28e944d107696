#include "agent/appearance.hpp"

#include "engine/store/cells.hpp"

namespace whipcrack::agent {
namespace {

struct TileFamily {
    Kind family;
    Tile tile;
};

/// A later row overrules an earlier one.
constexpr auto tile_families = std::to_array<TileFamily>({
    {Kind::Solid, Tile::Wall},
    {Kind::FalseWall, Tile::Wall},
    {Kind::Block, Tile::Block},
    {Kind::XocBlock, Tile::Block},
    {Kind::TrapBlock, Tile::SkullBlock},
    {Kind::Ice, Tile::Ice},
    {Kind::ThinIce, Tile::ThinIce},
    {Kind::KaliAltar, Tile::Altar},
    {Kind::SpearTrapTop, Tile::SpearTrap},
    {Kind::SpearTrapBottom, Tile::SpearTrap},
    {Kind::ArrowTrapLeft, Tile::ArrowTrapLeft},
    {Kind::ArrowRepeaterL, Tile::ArrowTrapLeft},
    {Kind::ArrowTrapRight, Tile::ArrowTrapRight},
    {Kind::ArrowRepeaterR, Tile::ArrowTrapRight},
    {Kind::Water, Tile::Water},
    {Kind::Lava, Tile::Lava},
    {Kind::Ladder, Tile::Ladder},
    {Kind::Rope, Tile::Rope},
    {Kind::Platform, Tile::Platform},
    {Kind::LadderTop, Tile::LadderTop},
    {Kind::Web, Tile::Web},
    {Kind::Spikes, Tile::Spikes},
    {Kind::SpringTrap, Tile::Spring},
    {Kind::Entrance, Tile::Entrance},
    {Kind::Exit, Tile::Exit},
    {Kind::PlainDoor, Tile::Exit},
});

constexpr std::array entity_families{
    Kind::Monster,       Kind::Item,           Kind::Treasure,       Kind::MovingSolid,
    Kind::LooseBlock,    Kind::Ghost,          Kind::Explosion,      Kind::Whip,
    Kind::WindUp,        Kind::Bullet,         Kind::Laser,          Kind::Fly,
    Kind::PsychicWave,   Kind::SceptreWave,    Kind::WebBall,        Kind::OlmecEgg,
    Kind::Spears,        Kind::Barrier,        Kind::BarrierEmitter, Kind::Magma,
    Kind::UfoWreck,      Kind::EjectedAlien,   Kind::Bones,          Kind::LurkingSkeleton,
    Kind::FrozenCaveman, Kind::StoneHead,      Kind::KaliHead,       Kind::Lamp,
    Kind::TikiTorch,     Kind::CavemanWorship, Kind::GoldDoor,       Kind::Parachute,
    Kind::MessageSign,   Kind::Blood};

constexpr auto appearance_by_kind = [] {
    std::array<Appearance, kind_count> table{};
    const KindSet entities = members_of(entity_families);
    for (std::size_t index = 0; index < kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (entities.has(kind)) table[index].entity = kind;
        else
            for (const auto& [family, tile] : tile_families)
                if (is_a(kind, family)) table[index].tile = tile;
    }
    return table;
}();

constexpr auto shows_ore = [] {
    using enum Sprite;
    std::array<bool, most_sprites> table{};
    for (const Sprite sprite :
         {BrickGold, BrickGoldBig, LushGold, LushGoldBig, DarkGold, DarkGoldBig, TempleGold, TempleGoldBig})
        table[static_cast<std::size_t>(sprite)] = true;
    return table;
}();

bool is_on_grid(const Entity& entity) {
    return rounded(entity.x) % cell_size == 0 && rounded(entity.y) % cell_size == 0;
}

}  // namespace

Tile tile_of_terrain(const Body& block) {
    return shows_ore[static_cast<std::size_t>(block.sprite)] ? Tile::Ore
                                                             : appearance_by_kind[index_of(block.kind)].tile;
}

constinit const std::array<Appearance, kind_count> appearances = [] {
    std::array table = appearance_by_kind;
    for (const Kind kind : {Kind::LurkingSkeleton, Kind::FalseWall, Kind::PushBlock, Kind::CeilingTrap})
        table[index_of(kind)].tile = Tile::Unseen;
    return table;
}();

Appearance disguise_of(const Entity& entity) {
    const Sprite sprite = entity.drawn.sprite;
    switch (entity.kind) {
        case Kind::LurkingSkeleton: return {.entity = sprite == Sprite::FakeBonesLeft ? Kind::Bones : Kind::Skeleton};
        case Kind::FalseWall: return {tile_of_terrain(entity)};
        case Kind::PushBlock:
        case Kind::CeilingTrap:
            if (sprite != Sprite::Block && sprite != Sprite::GoldBlock) break;
            return is_on_grid(entity) ? Appearance{Tile::Block} : Appearance{.entity = Kind::Block};
        default: break;
    }
    return appearance_by_kind[index_of(entity.kind)];
}

}  // namespace whipcrack::agent
