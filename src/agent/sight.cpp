#include "agent/sight.hpp"

namespace whipcrack::agent {
namespace {

Sighting sighting_of(const Entity& entity, Kind kind, const Box& box) {
    return {entity.slot, (box.left + box.right + 1) >> 1, (box.top + box.bottom + 1) >> 1,
            static_cast<std::int16_t>(std::min<int>(entity.depth, INT16_MAX - 1)), kind};
}

void see(const Entity& entity, Kind kind, const Box& box, Sightings& things) {
    if (!things.full()) things.push_back(sighting_of(entity, kind, box));
}

/// A lurking Skeleton is drawn as a heap of bones with its skull beside it, where a true heap's comes to rest.
[[gnu::noinline]] void see_as_bones(const Entity& lurker, Sightings& things) {
    Entity part = lurker;
    part.sprite = Sprite::BonesLeft;
    see(lurker, Kind::Bones, box_of(part), things);
    part.sprite = Sprite::Skull;
    part.move_to(lurker.x + 12, lurker.y + 12);
    see(lurker, Kind::Skull, box_of(part), things);
}

}  // namespace

Box TileGrid::area_of(const View& view) {
    const int left = view.x & -cell_size;
    const int top = view.y & -cell_size;
    return {left, top, left + (tile_columns * cell_size) - 1, top + (tile_rows * cell_size) - 1};
}

void TileGrid::lay(const World& world) {
    left_ = world.view.x >> 4;
    top_ = world.view.y >> 4;
    tiles_.fill(Tile::Empty);
    cover_.fill(INT16_MAX);
    const Cells::Span cells = Cells::span_of(area_of(world.view));
    for (int y = cells.top; y <= cells.bottom; ++y)
        world.entities.terrain().each_in_waking_cells(y, cells.columns, [&](int x, const Body& block) {
            const std::size_t place = place_of(x - left_, y - top_);
            tiles_[place] = std::max(tiles_[place], tile_of_terrain(block));
            cover_[place] = std::min(cover_[place], static_cast<std::int16_t>(traits_of(block.kind).depth));
        });
}

[[gnu::always_inline]] inline void TileGrid::put(int room_x, int room_y, Tile tile, int depth) {
    const int column = (room_x >> 4) - left_;
    const int row = (room_y >> 4) - top_;
    if (static_cast<unsigned>(column) >= tile_columns || static_cast<unsigned>(row) >= tile_rows) return;
    const std::size_t place = place_of(column, row);
    tiles_[place] = std::max(tiles_[place], tile);
    if (tile >= Tile::Lava) cover_[place] = static_cast<std::int16_t>(std::min<int>(cover_[place], depth));
}

[[gnu::always_inline]] inline void TileGrid::look_at(const Entity& entity, FourInts corners, bool is_there,
                                                     Sightings& things) {
    const bool shows = all_of(is_there, entity.drawn.sprite != Sprite::None, entity.sprite != Sprite::None);
    const Appearance looks = appearances[index_of(entity.kind)];
    if (all_of(shows, looks.tile != Tile::Empty)) {
        const Box box = box_with(corners);
        if (looks.tile == Tile::Unseen || box.bottom - box.top >= 2 * cell_size - 1) [[unlikely]]
            return look_at_the_unusual(entity, box, things);
        return put((box.left + box.right) / 2, (box.top + box.bottom) / 2, looks.tile, entity.depth);
    }
    if (!things.full())
        things.push_back_if(all_of(shows, looks.entity != Kind::None),
                            sighting_of(entity, looks.entity, box_with(corners)));
}

/// It has a disguise, or is a tile that is two cells high or more.
[[gnu::noinline]] void TileGrid::look_at_the_unusual(const Entity& entity, const Box& box, Sightings& things) {
    const Appearance looks = appearance_of(entity);
    if (entity.kind == Kind::LurkingSkeleton && looks.entity == Kind::Bones) return see_as_bones(entity, things);
    if (looks.entity != Kind::None) return see(entity, looks.entity, box, things);
    const int x = (box.left + box.right) / 2;
    if (box.bottom - box.top < 2 * cell_size - 1) return put(x, (box.top + box.bottom) / 2, looks.tile, entity.depth);
    for (int y = box.top + 8; y < box.bottom; y += cell_size) put(x, y, looks.tile, entity.depth);
}

void TileGrid::look_at_the_resting(const Entities& entities, const Box& area, Sightings& things) {
    entities.each_resting_in(area, [&](const Entity& entity, FourInts box) { look_at(entity, box, true, things); });
}

void TileGrid::look_at_the_lively(const Entities& entities, const Box& area, Sightings& things) {
    // Half of them are only decoration. They are sifted out first, with no branch to guess.
    FixedVector<const Entity*, 64> sifted;
    for (std::span left = entities.lively_slots(); !left.empty(); sifted.clear()) {
        const std::span some = left.first(std::min<std::size_t>(left.size(), 64));
        left = left.subspan(some.size());
        for (const Slot slot : some)
            sifted.push_back_if(!appearances[index_of(entities[slot].kind)].is_decoration(), &entities[slot]);
        for (const Probe near(area); const Entity* const entity : sifted) {
            const FourInts box = extent_of(*entity);
            look_at(*entity, box, all_of(near.meets(box), entity->active()), things);
        }
    }
}

/// Water covers things too, but hardly anything lies behind it.
void TileGrid::keep_those_in_sight(Sightings& things, const Box& area, const Entities& entities) const {
    things.keep_if([&, area, left = left_, top = top_](const Sighting& it) {
        if (it.looks_like == Kind::Olmec) [[unlikely]]
            return Probe(area).meets(entities[it.slot]);
        const auto is_between = [](int pixel, int first, int last) {
            return static_cast<unsigned>(pixel - first) <= static_cast<unsigned>(last - first);
        };
        // Any place will do for one that is outside.
        const std::size_t place = std::min(place_of((it.x >> 4) - left, (it.y >> 4) - top), size - 1);
        return all_of(is_between(it.x, area.left, area.right), is_between(it.y, area.top, area.bottom),
                      it.depth < cover_[place]);
    });
}

void Scenery::look_at(const World& world) {
    const auto stamp = stamp_of(world, TileGrid::area_of(world.view));
    if (std::exchange(stamp_, stamp) != stamp || !stamp) look_afresh(world);
    assert(is_as_if_fresh(world));
}

[[gnu::noinline]] void Scenery::look_afresh(const World& world) {
    const Box area = TileGrid::area_of(world.view);
    Sightings things;
    auto stamp = stamp_;
    if (stamp) stamp->changes = world.entities.terrain().edits();
    if (std::exchange(terrain_stamp_, stamp) != stamp || !stamp) terrain_.lay(world);
    grid_ = terrain_;
    grid_.look_at_the_resting(world.entities, grown(area, cell_size), things);
    grid_.keep_those_in_sight(things, area, world.entities);
    things_.assign(things.begin(), things.end());
}

bool Scenery::is_as_if_fresh(const World& world) const {
    Scenery fresh;
    fresh.look_afresh(world);
    return fresh.grid_ == grid_ && std::ranges::is_permutation(fresh.things_, things_);
}

}  // namespace whipcrack::agent
