#include "agent/entity_rows.hpp"

#include <cstring>
#include <vector>

#include "agent/row_writer.hpp"
#include "agent/symbols.hpp"
#include "game/monsters/creatures.hpp"
#include "game/world/world.hpp"

namespace whipcrack::agent {
namespace {

/// As `EntityState` in the Python package.
enum class Showing : std::uint8_t { Normal, Held, Stunned, Dead, Armed, ForSale };

Showing showing_of(const Entity& entity) {
    if (entity.sprite == Sprite::BombArmed) return Showing::Armed;
    const auto* thing = if_a<Portable>(entity);
    if (thing == nullptr) return Showing::Normal;
    if (thing->held) return Showing::Held;
    if (const auto* monster = if_a<Monster>(entity))
        return monster->is_dead() ? Showing::Dead : monster->is_stunned() ? Showing::Stunned : Showing::Normal;
    if (const auto* damsel = if_a<Damsel>(entity)) {
        if (damsel->doing == Damsel::Dead) return Showing::Dead;
        if (damsel->doing == Damsel::Thrown) return Showing::Stunned;
    }
    return as<Item>(entity).cost > 0 ? Showing::ForSale : Showing::Normal;
}

/// What flies or swims has a picture for each side, and keeps no other record of its way.
bool looks_right(Sprite sprite) {
    using enum Sprite;
    return sprite == BatRight || sprite == DeadFishRight || sprite == GhostRight || sprite == GhostTurnRight ||
           sprite == MegamouthRight || sprite == MegamouthTurnR || sprite == PiranhaRight;
}

/// 0 for what has no face.
int facing_of(const Entity& entity) {
    const Flesh* const flesh = flesh_of(entity);
    if (flesh == nullptr && entity.kind != Kind::Ghost) return 0;
    if (looks_right(entity.sprite)) return 1;
    return flesh != nullptr ? sign(flesh->facing) : -1;
}

using Row = std::array<float, entity_fields>;

/// By distance from the player, across, down and kind. A double holds that exactly, and two are compared at a time.
using RowRank = double;

[[gnu::always_inline]] inline RowRank describe(const World& world, const Sighting& it, TwoDoubles hero, Row& row) {
    const Entity& entity = world.entities[it.slot];
    const TwoDoubles offset = both_within(TwoDoubles{1.0 * it.x, 1.0 * it.y} - hero, farthest_offset);
    const TwoDoubles speed = speed_of(entity);
    row_writer(row.data())(it.looks_like, offset[0], offset[1], speed[0], speed[1], facing_of(entity),
                           showing_of(entity));
    const TwoDoubles squares = offset * offset;
    const int lesser = static_cast<int>(it.looks_like) + (int{offset[1] > 0} << 12);
    return ((squares[0] + squares[1]) * 0x1p25) + (offset[0] * 0x1p13) + lesser;
}

/// With few and no twins, counting those before each has no branch to guess. False if that was not so.
bool write_by_counting(const World& world, std::span<const Sighting> seen, TwoDoubles hero, float* to) {
    constexpr std::size_t at_once = 16;
    std::array<RowRank, 2 * at_once> ranks;
    std::array<Row, 2 * at_once> rows;
    if (seen.size() > ranks.size()) return false;
    ranks.fill(std::numeric_limits<double>::infinity());
    for (std::size_t index = 0; index < seen.size(); ++index)
        ranks[index] = describe(world, seen[index], hero, rows[index]);
    std::uint64_t taken = 0;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        FourInts before{};
#pragma GCC unroll 1
        for (const double* other = ranks.data(); other < ranks.data() + seen.size(); other += at_once)
#pragma GCC unroll 8
            for (std::size_t pair = 0; pair < at_once; pair += 2)
                before -= std::bit_cast<FourInts>(TwoDoubles{other[pair], other[pair + 1]} < ranks[index]);
        const int place = before[0] + before[2];
        taken |= std::uint64_t{1} << place;
        std::memcpy(to + (place * entity_fields), &rows[index], sizeof(Row));
    }
    return taken + 1 == std::uint64_t{1} << seen.size();
}

[[gnu::noinline]] void write_by_sorting(const World& world, std::span<const Sighting> seen, TwoDoubles hero,
                                        float* to) {
    std::vector<std::pair<RowRank, Row>> rows(seen.size());
    for (std::size_t index = 0; auto& [rank, row] : rows) rank = describe(world, seen[index++], hero, row);
    std::ranges::sort(rows);
    for (const auto& [rank, fields] : std::span(rows).first(std::min<std::size_t>(rows.size(), most_entities)))
        to = std::ranges::copy(fields, to).out;
}

}  // namespace

void write_entities(const World& world, std::span<const Sighting> seen, float* to) {
    const TwoDoubles from{1.0 * rounded(world.hero().x), 1.0 * rounded(world.hero().y)};
    std::memset(to, 0, sizeof(float) * most_entities * entity_fields);
    if (!write_by_counting(world, seen, from, to)) write_by_sorting(world, seen, from, to);
}

}  // namespace whipcrack::agent
