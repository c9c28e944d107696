#include "search/chart.hpp"

#include "base/fnv.hpp"
#include "game/levels/signs.hpp"

namespace whipcrack::search {
namespace {

int chart_mark(const Body& body) {
    if (body.destroyed || body.is(Kind::MovingSolid)) return 0;
    if (body.is(Kind::LooseBlock)) return Chart::Loose;
    if (body.is(Kind::Solid)) return Chart::Wall | (body.invincible ? Chart::Hard : 0);
    if (body.is(Kind::Ladder) || body.is(Kind::Platform)) return Chart::Foothold;
    if (body.is(Kind::Water)) return body.kind == Kind::Lava ? Chart::Lava : Chart::Water;
    return body.kind == Kind::Spikes ? Chart::Spikes : 0;
}

bool leads_on(Room room, const Body& door) {
    if (room == Room::Title) return door.kind == Kind::PlainDoor;
    if (door.is(Kind::Exit)) return !as<Labelled>(door).secret;
    return door.kind == Kind::LastDoor || door.kind == Kind::TitleDoor;
}

/// By the floors that Olmec has yet to break, and then by how far he has to sink.
int cost_of_sinking(const Chart& chart, const Entity& olmec) {
    constexpr int walk_to_door = 150;
    constexpr int per_floor = 30;
    constexpr int per_row = 8;
    const int left = Chart::tile_at(rounded(olmec.x) + 2, rounded(olmec.y));
    const int right = Chart::tile_at(rounded(olmec.x) + olmec.width() - 3, rounded(olmec.y));
    int cost = walk_to_door;
    for (int first = left; first < chart.rows * Chart::side && !chart.has(first, Chart::Lava); first += tile_down) {
        bool floor = false;
        for (int tile = first; tile <= first + right - left; ++tile)
            floor |= chart.has(tile, Chart::Wall | Chart::Loose);
        cost += per_row + (floor ? per_floor : 0);
    }
    return cost;
}

}  // namespace

Chart::Chart(const World& world, const Aim& aim)
    : columns(std::min(side, world.room_width / cell_size)),
      rows(std::min(side, world.room_height / cell_size)),
      has_bombs(world.run.bombs > 0),
      has_ropes(world.run.ropes > 0) {
    const auto mark = [&](const Body& body) {
        const bool is_goal = !aim.tile && !body.destroyed && leads_on(world.room, body);
        if (const int found = is_goal ? Goal : chart_mark(body))
            marks[tile_at(rounded(body.x) + 8, rounded(body.y) + 8)] |= found;
    };
    for (const Body& block : world.entities.terrain().all()) mark(block);
    const Entity* olmec = nullptr;
    world.entities.each_anywhere([&](const Entity& entity) {
        mark(entity);
        // A few solids, such as the Moai, are several tiles tall.
        for (int y = cell_size; chart_mark(entity) >= Wall && entity.is(Kind::Solid) && y < entity.height();
             y += cell_size)
            marks[tile_at(rounded(entity.x) + 8, rounded(entity.y) + y + 8)] |= chart_mark(entity);
        if (entity.kind == Kind::Olmec) olmec = &entity;
    });
    if (aim.tile) marks[static_cast<std::size_t>(*aim.tile)] |= Goal;
    if (olmec == nullptr || aim.tile) return;
    marks[tile_at(rounded(olmec->x) + (olmec->width() / 2), rounded(olmec->y) - 8)] |= Goal;
    beyond_goal = cost_of_sinking(*this, *olmec);
}

int Chart::tile_at(int x, int y) {
    return (std::clamp(y / cell_size, 0, side - 1) * side) + std::clamp(x / cell_size, 0, side - 1);
}

bool Chart::has_goal() const {
    return std::ranges::any_of(marks, [](std::uint8_t mark) { return (mark & Goal) != 0; });
}

std::uint64_t Chart::hash() const {
    return fnv_hash({reinterpret_cast<const char*>(marks.data()), static_cast<std::size_t>(rows) * side}) +
           (has_bombs ? 1 : 0) + (has_ropes ? 2 : 0) + (4 * static_cast<std::uint64_t>(beyond_goal));
}

std::vector<int> heights_of(const Chart& chart) {
    constexpr int bottomless = 9;
    std::vector<int> heights(tile_count, bottomless);
    for (int tile = ((chart.rows - 1) * Chart::side) - 1; tile >= 0; --tile) {
        const bool held_up = chart.has(tile, Chart::Foothold | Chart::Water) ||
                             chart.has(tile + tile_down, Chart::Wall | Chart::Loose | Chart::Foothold);
        heights[tile] = held_up ? 0 : heights[tile + tile_down] + 1;
    }
    return heights;
}

}  // namespace whipcrack::search
