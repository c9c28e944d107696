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
    if (entity.kind == Kind::Damsel && as<Damsel>(entity).doing == Damsel::Dead) return Showing::Dead;
    return as<Item>(entity).cost > 0 ? Showing::ForSale : Showing::Normal;
}

/// 0 for what has no face.
int facing_of(const Entity& entity) {
    if (const Flesh* flesh = flesh_of(entity)) return sign(flesh->facing);
    if (entity.kind != Kind::Ghost) return 0;
    return entity.sprite == Sprite::GhostRight || entity.sprite == Sprite::GhostTurnRight ? 1 : -1;
}

/// From the player, across and then down.
struct Offset {
    int across;
    int down;
};

Offset offset_of(const Sighting& it, Offset hero) {
    return {std::clamp(it.x - hero.across, -farthest_offset, farthest_offset),
            std::clamp(it.y - hero.down, -farthest_offset, farthest_offset)};
}

/// By distance, across, down and kind. A double holds it exactly, and those are compared two at a time.
double rank_of(const Sighting& it, Offset hero) {
    const auto [across, down] = offset_of(it, hero);
    std::int64_t rank = (across * across) + (down * down);
    rank = (rank << 12) | (across + farthest_offset);
    rank = (rank << 1) | (down > 0 ? 1 : 0);
    return static_cast<double>((rank << 12) | static_cast<int>(it.looks_like));
}

[[gnu::always_inline]] inline void write_row(const World& world, const Sighting& it, Offset hero, float* to) {
    const Entity& entity = world.entities[it.slot];
    const auto [across, down] = offset_of(it, hero);
    row_writer(to)(it.looks_like, across, down, speed_of(entity.x - entity.previous.x),
                   speed_of(entity.y - entity.previous.y), facing_of(entity), showing_of(entity));
}

/// With few and no twins, counting those before each has no branch to guess. False if that was not so.
bool write_by_counting(const World& world, std::span<const Sighting> seen, Offset hero, float* to) {
    constexpr std::size_t at_once = 16;
    std::array<double, 2 * at_once> ranks;
    if (seen.size() > ranks.size()) return false;
    ranks.fill(std::numeric_limits<double>::infinity());
    for (std::size_t index = 0; index < seen.size(); ++index) ranks[index] = rank_of(seen[index], hero);
    std::uint64_t taken = 0;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        FourInts before{};
#pragma GCC unroll 1
        for (const double* other = ranks.data(); other < ranks.data() + seen.size(); other += at_once)
#pragma GCC unroll 8
            for (std::size_t pair = 0; pair < at_once; pair += 2)
                before -= std::bit_cast<FourInts>(TwoDoubles{other[pair], other[pair + 1]} < ranks[index]);
        const int row = before[0] + before[2];
        taken |= std::uint64_t{1} << row;
        write_row(world, seen[index], hero, to + (row * entity_fields));
    }
    return taken + 1 == std::uint64_t{1} << seen.size();
}

[[gnu::noinline]] void write_by_sorting(const World& world, std::span<const Sighting> seen, Offset hero, float* to) {
    using Row = std::array<float, entity_fields>;
    std::vector<std::pair<double, Row>> rows;
    rows.reserve(seen.size());
    for (const Sighting& it : seen)
        write_row(world, it, hero, rows.emplace_back(rank_of(it, hero), Row()).second.data());
    std::ranges::sort(rows);
    for (const auto& [rank, fields] : std::span(rows).first(std::min<std::size_t>(rows.size(), most_entities)))
        to = std::ranges::copy(fields, to).out;
}

}  // namespace

void write_entities(const World& world, std::span<const Sighting> seen, float* to) {
    const Offset from{rounded(world.hero().x), rounded(world.hero().y)};
    std::memset(to, 0, sizeof(float) * most_entities * entity_fields);
    if (!write_by_counting(world, seen, from, to)) write_by_sorting(world, seen, from, to);
}

}  // namespace whipcrack::agent
