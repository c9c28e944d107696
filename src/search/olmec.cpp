#include "search/olmec.hpp"

#include "game/core/fields.hpp"

namespace whipcrack::search {
namespace {

constexpr int olmec_side = 64;
constexpr float frames_per_floor = 95;
constexpr float frames_per_pixel_sunk = 5;

int top_of_lava(const Entity& olmec, const Times& times) {
    int tile = Chart::tile_at(rounded(olmec.x) + (olmec_side / 2), rounded(olmec.y));
    while (tile + tile_down < tile_count && !times.has(tile, Chart::Lava)) tile += tile_down;
    return tile / Chart::side * cell_size;
}

/// The rows below him that hold him up, leaving out what lit bombs will take.
int floors_under(const World& world, const Surroundings& around, const Times& times) {
    const int last_row = top_of_lava(*around.olmec, times) / cell_size;
    const int x = rounded(around.olmec->x);
    const std::uint64_t columns = Cells::span_of({x + 2, 0, x + olmec_side - 3, 0}).columns;
    int floors = 0;
    for (int row = std::max(rounded(around.olmec->y) + olmec_side - 8, 0) / cell_size; row < last_row; ++row) {
        std::uint64_t blocks = world.entities.terrain().all_solid().row(row) & columns;
        for (const Entity* bomb : around.lit_bombs) {
            const int y = rounded(bomb->y);
            const int off = std::max({(row * cell_size) - y, y - (row * cell_size) - 15, 0});
            if (off > 20 || bomb->faster_than(3)) continue;
            const int reach = off > 12 ? 12 : 21;
            blocks &= ~Cells::span_of({rounded(bomb->x) - reach, 0, rounded(bomb->x) + reach, 0}).columns;
        }
        if (blocks != 0) floors += 1;
    }
    return floors;
}

struct Phase {
    std::string_view status;
    float frames_to_slam = 0;
};

Phase phase_of(const Entity& olmec) {
    const Fields fields = fields_of(olmec);
    const auto status = std::get<std::string_view>(*fields.find("status"));
    const auto counter = static_cast<float>(std::get<double>(*fields.find("counter")));
    if (status == "Idle" || status == "Conjuring") return {status, counter + 30};
    if (status == "Hovering") return {status, counter + 6};
    if (status == "Attacking") return {status, std::get<double>(*fields.find("slammed")) != 0 ? frames_per_floor : 5};
    return {status, status == "Hopping" ? 29.F : 32.F};
}

}  // namespace

float frames_to_finish_olmec(const World& world, const Surroundings& around, const Times& times, float to_door) {
    const Entity& olmec = *around.olmec;
    const auto depth_left = static_cast<float>((top_of_lava(olmec, times) + 2 - olmec.y).raw());
    const float drowning = frames_per_pixel_sunk * std::min(depth_left, olmec_side + 2.F);
    const Phase phase = phase_of(olmec);
    if (phase.status == "Drowned") return std::max(drowning, to_door) + (0.3F * to_door);

    const auto floors = static_cast<float>(floors_under(world, around, times));
    const Entity& hero = world.hero();
    const auto beside = static_cast<float>(std::max(abs(hero.x - olmec.x - (olmec_side / 2)).raw() - 40, 0.0));
    const auto above = static_cast<float>(std::max((olmec.y + 24 - hero.y).raw(), 0.0));
    const float to_lure =
        phase.status == "Hovering" || phase.status == "Attacking" ? 0 : (0.2F * beside) + (0.7F * above);
    return drowning + (frames_per_floor * floors) + phase.frames_to_slam + (0.02F * depth_left) + to_lure +
           (0.15F * std::min(to_door, 600.F));
}

int stage_of_fight(const World& world, const Surroundings& around, const Times& times) {
    return (2 * floors_under(world, around, times)) + (phase_of(*around.olmec).frames_to_slam < 27 ? 1 : 0);
}

}  // namespace whipcrack::search
