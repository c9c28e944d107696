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
            .overflowed = world.overflowed};
}

std::span<const SoundEvent> sounds(const World& world) { return {world.sounds.begin(), world.sounds.size()}; }

}  // namespace whipcrack
