#include "agent/symbols.hpp"

#include <cstring>

#include "agent/playing.hpp"
#include "agent/terrain_tiles.hpp"
#include "game/monsters/creatures.hpp"
#include "game/world/census.hpp"
#include "media/draw/darkness.hpp"

namespace whipcrack::agent {
namespace {

/// As `EntityState` in the Python package.
enum class Showing : std::uint8_t { Normal, Held, Stunned, Dead, Armed, ForSale };

/// The observation space has the same bounds.
constexpr int farthest_offset = 1024;
constexpr int fastest_speed = 32;

struct Sighted {
    std::uint64_t rank;  ///< Nearest first. It settles ties by what is seen, as the order in the world tells too much.
    std::array<float, entity_fields> fields;

    auto operator<=>(const Sighted&) const = default;
};

/// Enough for any level that is not built to break it, and small enough for a thread's stack.
using Sightings = FixedVector<Sighted, 2048>;

void write_in_order(Sightings& seen, float* to) {
    const auto write = [&](const Sighted& it, std::size_t row) {
        std::memcpy(to + (row * entity_fields), it.fields.data(), sizeof it.fields);
    };
    // With few and no twins, counting those before each has no branch to guess.
    if (seen.size() <= 32) {
        std::uint64_t taken = 0;
        for (const Sighted& it : seen) {
            const auto row = static_cast<std::size_t>(
                std::ranges::count_if(seen, [&](const Sighted& other) { return other.rank < it.rank; }));
            taken |= std::uint64_t{1} << row;
            write(it, row);
        }
        if (taken + 1 == std::uint64_t{1} << seen.size()) return;
    }
    std::ranges::sort(seen, std::less{});
    for (std::size_t row = 0; row < std::min<std::size_t>(seen.size(), most_entities); ++row) write(seen[row], row);
}

template <class Number>
float within(Number value, int lowest, int highest) {
    return static_cast<float>(std::clamp<Number>(value, lowest, highest));
}

float speed_of(Real moved) { return within(moved.raw(), -fastest_speed, fastest_speed); }

Showing showing_of(const Entity& entity) {
    if (entity.sprite == Sprite::BombArmed) return Showing::Armed;
    const auto* thing = if_a<Portable>(entity);
    if (thing == nullptr) return Showing::Normal;
    if (thing->held) return Showing::Held;
    if (const auto* monster = if_a<Monster>(entity))
        return monster->is_dead() ? Showing::Dead : monster->is_stunned() ? Showing::Stunned : Showing::Normal;
    if (entity.kind == Kind::Damsel && as<Damsel>(entity).doing == Damsel::Dead) return Showing::Dead;
    return as<Item>(entity).cost > 0 ? Showing::ForSale : Showing::Normal;
}

/// 0 for what has no face.
int facing_of(const Entity& entity) {
    if (const Flesh* flesh = flesh_of(entity)) return sign(flesh->facing);
    if (entity.kind != Kind::Ghost) return 0;
    return entity.sprite == Sprite::GhostRight || entity.sprite == Sprite::GhostTurnRight ? 1 : -1;
}

class Sight {
public:
    Sight(const World& world, const ViewGrid<Tile>& terrain)
        : world_(world),
          view_(world.view.box()),
          left_(world.view.x >> 4),
          top_(world.view.y >> 4),
          dark_(shows_darkness(world)),
          discs_(dark_ ? lit_discs(world) : LitDiscs()),
          tiles_(terrain) {
        look_at_entities();
    }

    void write_tiles(std::uint8_t* to) {
        if (view_.left % cell_size == 0)
            for (auto& row : tiles_) row.back() = Tile::Unseen;
        if (view_.top % cell_size == 0) tiles_.back().fill(Tile::Unseen);
        if (dark_) hide_unlit_tiles();
        std::memcpy(to, &tiles_, sizeof tiles_);
    }

    void write_entities(float* to) const {
        Sightings seen;
        for (const auto& [slot, looks_like] : things_) {
            const Entity& entity = world_.entities[slot];
            if (entity.kind == Kind::LurkingSkeleton && looks_like == Kind::Bones) see_as_bones(entity, seen);
            else see(entity, looks_like, box_of(entity), seen);
        }
        std::memset(to, 0, sizeof(float) * most_entities * entity_fields);
        write_in_order(seen, to);
    }

private:
    struct Thing {
        Slot slot;
        Kind looks_like;
    };
    static constexpr std::size_t most_near = 4096;
    using Things = FixedVector<Thing, most_near>;
    static constexpr std::int16_t no_cover = std::numeric_limits<std::int16_t>::max();

    template <class Grid>
    static auto at(Grid& grid, int x, int y) -> decltype(grid[0][0]) {
        return grid[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
    }

    [[gnu::always_inline]] void put(int room_x, int room_y, Tile tile, int depth) {
        const int x = (room_x >> 4) - left_;
        const int y = (room_y >> 4) - top_;
        if (static_cast<unsigned>(x) >= tile_columns || static_cast<unsigned>(y) >= tile_rows) return;
        at(tiles_, x, y) = std::max(at(tiles_, x, y), tile);
        if (tile >= Tile::Lava) at(cover_, x, y) = static_cast<std::int16_t>(std::min<int>(at(cover_, x, y), depth));
    }

    [[gnu::always_inline]] void look_at(const Entity& entity, FourInts corners) {
        if (entity.drawn.sprite == Sprite::None || entity.sprite == Sprite::None) return;
        const Appearance looks = appearance_of(entity);
        if (looks.tile == Tile::Empty) {
            if (!things_.full()) things_.push_back_if(looks.entity != Kind::None, {entity.slot, looks.entity});
            return;
        }
        const Box box = box_with(corners);
        const int x = (box.left + box.right) / 2;
        if (box.bottom - box.top < 2 * cell_size - 1) [[likely]]
            return put(x, (box.top + box.bottom) / 2, looks.tile, entity.depth);
        for (int y = box.top + 8; y < box.bottom; y += cell_size) put(x, y, looks.tile, entity.depth);
    }

    void look_at_entities() {
        world_.entities.each_in_area(grown(view_, cell_size),
                                     [this](const Entity& entity, FourInts box)
                                         __attribute__((always_inline)) { look_at(entity, box); });
    }

    static bool lights(const LitDisc& disc, int x, int y) {
        return ((disc.x - x) * (disc.x - x)) + ((disc.y - y) * (disc.y - y)) <= disc.radius * disc.radius;
    }

    [[nodiscard]] bool is_lit(int x, int y) const {
        return !dark_ || std::ranges::any_of(discs_, [&](const LitDisc& disc) { return lights(disc, x, y); });
    }

    /// A tile is seen if its middle is.
    void hide_unlit_tiles() {
        ViewGrid<Tile> seen = grid_of(Tile::Unseen);
        for (const LitDisc& disc : discs_) {
            const Real radius = abs(disc.radius);
            const Box reach = area_between(disc.x - radius, disc.y - radius, disc.x + radius, disc.y + radius);
            const Box cells = intersection({0, 0, tile_columns - 1, tile_rows - 1},
                                           {(reach.left >> 4) - left_, (reach.top >> 4) - top_,
                                            (reach.right >> 4) - left_, (reach.bottom >> 4) - top_});
            for (int y = cells.top; y <= cells.bottom; ++y)
                for (int x = cells.left; x <= cells.right; ++x)
                    if (lights(disc, ((left_ + x) * cell_size) + 8, ((top_ + y) * cell_size) + 8))
                        at(seen, x, y) = at(tiles_, x, y);
        }
        tiles_ = seen;
    }

    /// Water hides things too, but hardly anything lies behind it.
    [[nodiscard]] bool is_hidden(int depth, int column, int row) const {
        bool hidden = depth >= at(cover_, column - left_, row - top_);
        if (column >= 0 && row >= 0 && column < Cells::side && row < Cells::side)
            world_.entities.terrain().each_in_waking_cells(
                row, std::uint64_t{1} << column,
                [&](int /*column*/, const Body& block) { hidden = hidden || depth >= info(block.kind).depth; });
        return hidden;
    }

    /// A thing is seen if its middle is, and Olmec if any of him is.
    [[gnu::always_inline]] void see(const Entity& entity, Kind kind, const Box& box, Sightings& seen) const {
        const int x = (box.left + box.right + 1) >> 1;
        const int y = (box.top + box.bottom + 1) >> 1;
        const bool shows = kind == Kind::Olmec ? overlap(view_, box)
                                               : overlap(view_, {x, y, x, y}) && is_lit(x, y) &&
                                                     !is_hidden(entity.depth, x >> 4, y >> 4);
        if (!shows || seen.full()) return;
        const int across = std::clamp(x - rounded(world_.hero().x), -farthest_offset, farthest_offset);
        const int down = std::clamp(y - rounded(world_.hero().y), -farthest_offset, farthest_offset);
        const int distance_squared = (across * across) + (down * down);
        auto rank = static_cast<std::uint64_t>(distance_squared);
        const auto then_by = [&](int part) { rank = (rank << 12) | static_cast<unsigned>(part); };
        then_by(across + farthest_offset);
        then_by(down + farthest_offset);
        then_by(static_cast<int>(kind));
        seen.push_back({rank,
                        {static_cast<float>(kind), static_cast<float>(across), static_cast<float>(down),
                         speed_of(entity.x - entity.previous.x), speed_of(entity.y - entity.previous.y),
                         static_cast<float>(facing_of(entity)), static_cast<float>(showing_of(entity))}});
    }

    /// A lurking Skeleton is drawn as a heap of bones with its skull beside it, where a true heap's comes to rest.
    [[gnu::noinline]] void see_as_bones(const Entity& lurker, Sightings& seen) const {
        Entity part = lurker;
        part.sprite = Sprite::BonesLeft;
        see(part, Kind::Bones, box_of(part), seen);
        part.sprite = Sprite::Skull;
        part.move_to(lurker.x + 12, lurker.y + 12);
        see(lurker, Kind::Skull, box_of(part), seen);
    }

    const World& world_;
    Box view_;
    int left_;
    int top_;
    bool dark_;
    LitDiscs discs_;
    ViewGrid<Tile> tiles_;
    /// The depth of the entity that fills each cell, behind which things are hidden.
    ViewGrid<std::int16_t> cover_ = grid_of(no_cover);
    Things things_;
};

/// As the compass's arrow: it points neither up nor at what is on the screen.
std::array<int, 2> compass_in(const World& world) {
    if (!world.run.has(Gear::Compass)) return {};
    const int x = world.level.exit_x - world.view.x;
    return {x < 0 ? -1 : x > View::width - 16 ? 1 : 0, world.level.exit_y - world.view.y > View::height ? 1 : 0};
}

/// In the order of `PlayerField` in the Python package.
void write_player(const World& world, float* to) {
    const Kind held = kind_held(world);
    const Player& player = world.player;
    const Entity& hero = world.hero();
    const Run& run = world.run;
    const auto put = [&](auto... values) { ((*to++ = static_cast<float>(values)), ...); };
    const auto holds = [&](Action action) { return world.buttons.down[world.keys[static_cast<std::size_t>(action)]]; };
    const bool has_counted_exit = is_leaving_level(world) && player.door == Kind::Exit;
    const auto [compass_x, compass_y] = compass_in(world);
    put(within(hero.x.raw() - (world.view.x & ~15), -farthest_offset, farthest_offset),
        within(hero.y.raw() - (world.view.y & ~15), -farthest_offset, farthest_offset),
        speed_of(hero.x - hero.previous.x), speed_of(hero.y - hero.previous.y), sign(player.facing));
    put(player.on_ground(), player.stance == Stance::Ducking, player.stance == Stance::Climbing,
        player.stance == Stance::Hanging, player.swimming, player.stunned, player.swinging, player.frames_blinking > 0,
        holds(Action::Jump), holds(Action::Attack));
    for (const int supply : {run.life, run.bombs, run.ropes, run.arrows}) put(within(supply, 0, 99));
    put(within(std::int64_t{run.money} + run.uncounted_money, 0, 10'000'000), held == Kind::None ? Kind{} : held,
        within(run.level - (has_counted_exit ? 1 : 0), 0, 99), within(hero.y.raw() / cell_size, 0, Cells::side),
        within(run.level_ticks / 1000, 0, 3600), compass_x, compass_y);
    static_assert(Gear::UdjatEye == Gear{});
    put(run.has(Gear::UdjatEye) ? (world.level.udjat_eye_shut ? 0.5 : 1) : 0);
    for (const bool has : std::span(run.gear.values).subspan(1)) put(has);
    static_assert(26 + static_cast<int>(Gear::Count) == player_fields);
}

}  // namespace

void observe_symbols(const World& world, const Symbols& to) {
    TerrainTiles terrain;
    observe_symbols(world, to, terrain);
}

void observe_symbols(const World& world, const Symbols& to, TerrainTiles& terrain) {
    if (!world.in_level() || !world.player.present || world.screens.paused) {
        std::fill_n(to.tiles, tile_rows * tile_columns, std::uint8_t{0});
        std::fill_n(to.entities, most_entities * entity_fields, 0.F);
        std::fill_n(to.player, player_fields, 0.F);
        return;
    }
    Sight sight(world, terrain.in(world));
    sight.write_tiles(to.tiles);
    sight.write_entities(to.entities);
    write_player(world, to.player);
}

}  // namespace whipcrack::agent
