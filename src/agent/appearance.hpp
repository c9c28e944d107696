// What things look like to a player, who cannot tell some kinds from others.
#pragma once

#include "catalog/kind.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack::agent {

/// As `Tile` in the Python package. Where two share a cell, the later one shows. From Wall on they are solid.
enum class Tile : std::uint8_t {
    Unseen,
    Empty,
    Water,
    Ladder,
    Rope,
    Platform,
    LadderTop,
    Web,
    Spikes,
    Spring,
    Entrance,
    Exit,
    Lava,
    Wall,
    Ore,
    Block,
    SkullBlock,
    Ice,
    ThinIce,
    Altar,
    SpearTrap,
    ArrowTrapLeft,
    ArrowTrapRight,
};

/// One of the two, or neither for what is only decoration.
struct Appearance {
    Tile tile = Tile::Empty;
    Kind entity = Kind::None;

    [[nodiscard]] bool is_decoration() const { return all_of(tile == Tile::Empty, entity == Kind::None); }
};

Tile tile_of_terrain(const Body& block);

/// By kind. The tile is Unseen for one that has a disguise.
extern const std::array<Appearance, kind_count> appearances;
Appearance disguise_of(const Entity& entity);

[[gnu::always_inline]] inline Appearance appearance_of(const Entity& entity) {
    const Appearance looks = appearances[index_of(entity.kind)];
    return looks.tile != Tile::Unseen ? looks : disguise_of(entity);
}

}  // namespace whipcrack::agent
