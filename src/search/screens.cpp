#include "search/screens.hpp"

#include "game/core/costume.hpp"
#include "search/beam.hpp"

namespace whipcrack::search {

bool is_in_play(const World& world) {
    return world.in_level() && world.player.present && world.next_room == Room::None && !is_exiting(world);
}

bool pass_screens(World& world, const Content& content, Keys& keys, int title_frames) {
    constexpr int most_frames = 3000;
    const auto play = [&](HeldKeys next) { play_keys(world, content, keys.emplace_back(next)); };
    for (int frames = 0; !is_in_play(world) && !is_over(world); ++frames) {
        if (frames == most_frames || is_lost(world) || world.screens.menu.open) return false;
        if (!world.player.present) {
            play((keys_down(world) & held_key::attack) != 0 ? 0 : held_key::attack);
        } else if (is_exiting(world) || world.in_level() || title_frames-- > 0) {
            play(0);
        } else {
            const std::vector<Keys> ways = find_ways(world, content, {}, {.width = 16}, [](int) { return true; });
            if (ways.empty()) return false;
            std::ranges::for_each(ways.front(), play);
        }
    }
    return true;
}

}  // namespace whipcrack::search
