#include "search/guide.hpp"

#include "game/items/bomb.hpp"
#include "game/monsters/monster.hpp"
#include "game/world/census.hpp"
#include "search/olmec.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {
namespace {

float frames_for_bombs(const World& world, const Surroundings& around) {
    float frames = 0;
    for (const Entity* bomb : around.lit_bombs) {
        const int fuse = frames_to_blast(as<Bomb>(*bomb));
        const double gap = length(bomb->x - world.hero().x, bomb->y - world.hero().y).raw();
        const auto peril = static_cast<float>(fuse < 30 ? 4 * std::max(48 - gap, 0.0) : 0);
        frames = std::max(frames, peril + (around.olmec == nullptr ? 0.9F * static_cast<float>(fuse) : 0));
    }
    return frames;
}

float frames_for_falling(const World& world, const Times& times) {
    constexpr int longest_safe_fall = 16;
    const Player& player = world.player;
    if (player.stunned) return static_cast<float>(player.frames_stunned + 25);
    if (player.frames_falling == 0) return 0;
    if (player.frames_falling > longest_safe_fall) return 70;
    const int too_many = player.frames_falling + (2 * times.height(tile_of_player(world))) - longest_safe_fall - 2;
    return static_cast<float>(std::clamp(too_many, 0, 12) * player.frames_falling) / 6;
}

}  // namespace

float Prices::of(const Run& run) const {
    const auto upto = [](int count, int most) { return static_cast<float>(std::min(count, most)); };
    return (heart * upto(run.life, 6)) + (bomb * upto(run.bombs, 8)) + (rope * upto(run.ropes, 6));
}

Surroundings::Surroundings(const World& world) {
    const Entity& hero = world.hero();
    for (const Slot slot : world.entities.awake()) {
        const Entity& it = world.entities[slot];
        if (it.kind == Kind::Olmec) olmec = &it;
        else if (it.kind == Kind::ThrownRope) has_rope_in_flight = true;
        else if (it.kind == Kind::Bomb && as<Bomb>(it).armed && !lit_bombs.full()) lit_bombs.push_back(&it);
        else if (it.is(Kind::Monster)) has_foe_near |= abs(it.x + 8 - hero.x) < 56 && abs(it.y + 8 - hero.y) < 32;
    }
}

const Entity* Guide::target_in(const World& world) const {
    return aim_.errand != nullptr ? find_anywhere(world, aim_.errand->target) : nullptr;
}

int Guide::work_left(const World& world) const {
    const Entity* const target = target_in(world);
    if (target == nullptr || !target->is(Kind::Monster)) return 0;
    return aim_.errand->frames_per_hit_point * as<Monster>(*target).hit_points;
}

std::uint64_t Guide::layout_of(const World& world, const Surroundings& around) const {
    std::uint64_t layout =
        stirred(world.entities.terrain().edits(), (2 * world.run.ropes) + int{around.has_rope_in_flight});
    layout = stirred(layout, (2 * world.run.bombs) + int{around.olmec != nullptr});
    for (const Entity* bomb : around.lit_bombs)
        if (around.olmec == nullptr) layout = stirred(layout, Chart::tile_at(rounded(bomb->x), rounded(bomb->y)));
    const Entity* const target = target_in(world);
    return target != nullptr ? stirred(layout, tile_of(*target)) : layout;
}

const Times& Guide::times_for(const World& world, const Surroundings& around) {
    Aim aim = aim_;
    if (world.room == Room::Olmec && !aim.tile) aim.tile = Chart::tile_at(world.level.exit_x, world.level.exit_y);
    if (const Entity* target = target_in(world)) aim.tile = tile_of(*target);
    Chart chart(world, aim);
    // A wall that is about to be blown up is as good as gone.
    for (const Entity* bomb : around.lit_bombs) {
        const int middle = Chart::tile_at(rounded(bomb->x), rounded(bomb->y));
        for (const int row : {tile_up, 0, tile_down})
            for (const int tile : {middle + row - 1, middle + row, middle + row + 1})
                if (around.olmec == nullptr && tile >= 0 && tile < tile_count && !chart.has(tile, Chart::Hard))
                    chart.marks[static_cast<std::size_t>(tile)] &= ~(Chart::Wall | Chart::Loose);
    }
    return by_chart_.try_emplace(chart.hash(), chart).first->second;
}

float Guide::frames_left(const World& world, const Surroundings& around, const Times& times) const {
    const float setbacks = frames_for_bombs(world, around) + frames_for_falling(world, times);
    const float to_goal = times.from(world.hero());
    if (around.olmec == nullptr || aim_.tile) return to_goal + setbacks + static_cast<float>(work_left(world));
    return frames_to_finish_olmec(world, around, times, to_goal) + setbacks;
}

}  // namespace whipcrack::search
