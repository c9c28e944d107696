#include "shell/run/splits.hpp"

#include <fmt/format.h>

#include "game/game.hpp"
#include "game/world.hpp"

namespace whipcrack {

void Splits::note(const World& world, int frame) {
    const bool in_level = world.in_level();
    // A custom level starts again in the same room, which only the game's clock shows.
    if (in_level && ((!running_ && !was_in_level_) || (was_in_level_ && world.run.ticks < game_ticks_))) {
        *this = {};
        begun_ = running_ = true;
        start_ = frame;
    }
    const bool dead = world.run.life <= 0;
    if (running_ && !dead) frames_ = frame - start_;
    if (running_ && !in_level) {
        const bool goes_on = is_tally(world.room);
        const bool won = world.room == Room::End || world.room == Room::EndCustom;
        if (was_in_level_ && (goes_on || won)) splits_.push_back({level_, frames_});
        running_ = goes_on;
    }
    if (in_level && !was_in_level_)
        level_ = world.in_generated_level() ? world.run.level : static_cast<int>(splits_.size()) + 1;
    was_in_level_ = in_level;
    game_ticks_ = world.run.ticks;
}

std::string clock_text(int frames) {
    const int seconds = frames / frames_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                       frames % frames_per_second * 100 / frames_per_second);
}

}  // namespace whipcrack
