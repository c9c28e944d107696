// Choosing a section's chunk from the pack, and the obstacles that go into it. docs/packs.md lists the pools.
#include "game/levels/generator.hpp"

namespace whipcrack {
namespace {

/// Counted from 1, as the rolls are.
std::string_view chunk_in(const Play& play, Pool pool, int number) {
    const ChunkPool& chunks = play.content.pack->chunks[static_cast<std::size_t>(pool)];
    return chunks.empty() ? std::string_view() : chunks[static_cast<std::size_t>(number - 1)];
}

std::string_view roll_in(Play& play, Pool pool, int first, int last) {
    return chunk_in(play, pool, play.random.roll(first, last));
}

/// Some of the choices come in two variants, which are neighbours in the pool.
std::string_view roll_with_variants(Play& play, Pool pool, int choices, std::initializer_list<int> doubled) {
    const int choice = play.random.roll(1, choices);
    int number = choice;
    for (const int twin : doubled)
        if (twin < choice || (twin == choice && !play.random.one_in(2))) ++number;
    return chunk_in(play, pool, number);
}

std::string_view side_chunk(Play& play, Section section) {
    constexpr int idol = 10;
    constexpr int altar = 11;
    Level& level = play.level;
    if (play.random.one_in(16) && play.run.level > 1 && !level.has_altar) {
        level.has_altar = true;
        return chunk_in(play, Pool::MinesSide, altar);
    }
    const int number = play.random.roll(1, level.has_idol || section.row == 3 ? idol - 1 : idol);
    level.has_idol = level.has_idol || number == idol;
    return chunk_in(play, Pool::MinesSide, number);
}

std::string_view shop_chunk(Play& play, Pool pool, Shop& shop) {
    shop = static_cast<Shop>(play.random.roll(0, static_cast<int>(Shop::Kissing)));
    if (shop == Shop::Kissing) play.level.has_damsel = true;
    return chunk_in(play, pool, shop == Shop::Dice ? 2 : shop == Shop::Kissing ? 3 : 1);
}

std::string_view mines_chunk(Play& play, Section section, Shop& shop) {
    const Plan& plan = play.level.plan;
    const Role role = plan[section];
    const bool entered_from_above = section.row > 0 && plan[{section.column, section.row - 1}] == Role::Drop;
    if (section == plan.start)
        return role == Role::Drop ? roll_in(play, Pool::MinesStart, 5, 8) : roll_in(play, Pool::MinesStart, 1, 4);
    if (section == plan.end)
        return entered_from_above ? roll_in(play, Pool::MinesExit, 2, 4) : roll_in(play, Pool::MinesExit, 3, 6);
    switch (role) {
        case Role::Side: return side_chunk(play, section);
        case Role::Path: return roll_with_variants(play, Pool::MinesPath, 12, {8, 12});
        case Role::Landing: return roll_with_variants(play, Pool::MinesLanding, 8, {8});
        case Role::Shop: return shop_chunk(play, Pool::MinesShop, shop);
        case Role::ShopMirrored: return shop_chunk(play, Pool::MinesShopMirrored, shop);
        case Role::PitTop: return roll_in(play, Pool::MinesDrop, 4, 12);
        case Role::Pit: return roll_in(play, Pool::MinesSnakePit, 1, 1);
        case Role::PitBottom: return roll_in(play, Pool::MinesSnakePitBottom, 1, 1);
        default: return roll_in(play, Pool::MinesDrop, 1, entered_from_above ? 8 : 12);
    }
}

Pool obstacles_for(char tile) {
    switch (tile) {
        case '8': return Pool::MinesDoor;
        case '5': return Pool::MinesGround;
        case '6': return Pool::MinesAir;
        default: return Pool::None;
    }
}

/// An obstacle's top left goes on its marker. What overhangs the right edge wraps to the next row.
void add_obstacles(Play& play, Chunk& chunk) {
    for (std::size_t marker = 0; marker < chunk.tiles.size(); ++marker) {
        const Pool pool = obstacles_for(chunk.tiles[marker]);
        if (pool == Pool::None) continue;
        const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
        const std::string_view obstacle = roll_in(play, pool, 1, shape.count);
        const auto width = static_cast<std::size_t>(shape.width);
        for (std::size_t tile = 0; tile < obstacle.size(); ++tile)
            if (const std::size_t to = marker + (tile / width * Chunk::columns) + (tile % width);
                to < chunk.tiles.size())
                chunk.tiles[to] = obstacle[tile];
    }
}

}  // namespace

Chunk choose_chunk(Play& play, Section section) {
    Chunk chunk;
    chunk.tiles.fill('0');
    std::ranges::copy(mines_chunk(play, section, chunk.shop), chunk.tiles.begin());
    add_obstacles(play, chunk);
    return chunk;
}

}  // namespace whipcrack
