#include "game/game.hpp"
#include "game/world.hpp"

namespace whipcrack {

Summary summary(const World& world) {
    const Run& run = world.run;
    return {.room = room_names[static_cast<std::size_t>(world.room)],
            .level = run.level,
            .life = run.life,
            .bombs = run.bombs,
            .ropes = run.ropes,
            .money = run.money,
            .kills = run.kills,
            .damsels_saved = run.damsels_saved,
            .milliseconds = run.ticks,
            .dead = world.player.dead,
            .paused = world.screens.paused,
            .quit = world.quit,
            .overflowed = world.overflowed,
            .win = world.win};
}

std::optional<std::string> stop_reason(const World& world) {
    if (world.in_original_editor) return "the original opens its level editor here, and Whipcrack's is not the same";
    if (world.overflowed) return "the level has more things in it than Whipcrack can hold";
    return {};
}

std::span<const SoundEvent> sounds(const World& world) { return {world.sounds.begin(), world.sounds.size()}; }

}  // namespace whipcrack
