// What the engine is told of this game.
#include "engine/store/tables.hpp"

#include "catalog/kind.hpp"

namespace whipcrack {
namespace {

constexpr auto framed_sprites = std::to_array<Sprite>({
#define FRAME_BOXES(sprite, ...) Sprite::sprite,
#include "catalog/frame_boxes.def"
#undef FRAME_BOXES
});

constexpr auto frame_box_edges = std::to_array<int>({
#define FRAME_BOXES(sprite, ...) __VA_ARGS__,
#include "catalog/frame_boxes.def"
#undef FRAME_BOXES
});

}  // namespace

constinit const KindTables kind_tables = tables_of_kinds(
    kind_table, {Kind::Solid, Kind::Water, Kind::Ladder, Kind::Platform, Kind::Spikes, Kind::Web}, Kind::DrawnSprite);

constinit const SpriteTables sprite_tables = tables_of_sprites(sprite_table, framed_sprites, frame_box_edges);

}  // namespace whipcrack
