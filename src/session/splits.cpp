#include "session/splits.hpp"

#include <fmt/format.h>

#include "game/game.hpp"
#include "game/world/world.hpp"

namespace whipcrack {

namespace {

/// The room of custom levels also has their list, and a frame of finding that the chain has ended.
bool plays_a_level(const World& world) {
    if (world.room != Room::LoadLevel) return world.in_generated_level();
    return world.custom.playing && world.next_room != Room::CustomFinale;
}

}  // namespace

void Splits::note(const World& world, int frame) {
    const bool in_level = plays_a_level(world);
    const bool enters_level = in_level && !was_in_level_;
    const bool leaves_level = !in_level && was_in_level_;
    if (enters_level && !running_) {
        *this = {};
        begun_ = running_ = true;
        start_ = frame;
    }
    if (enters_level) {
        level_ = world.in_generated_level() ? world.run.level : static_cast<int>(splits_.size()) + 1;
        level_start_ = frame;
    }
    was_in_level_ = in_level;
    if (!running_) return;

    // Until he is dead, the Ankh may bring him back.
    if (world.run.life > 0) frames_ = frame - start_;
    if (in_level && world.run.life > 0) milliseconds_ = world.run.ticks;
    if (leaves_level && (is_tally(world.room) || world.room == Room::Vault))
        splits_.push_back({level_, frames_, milliseconds_ = world.run.ticks});
    conduct_.note(world);
    won_ = world.room == Room::Vault;
    running_ = in_level ? !world.player.dead : is_tally(world.room);
    // A chain of custom levels is found to be over only after its last tally.
    if (!running_ && !in_level && !leaves_level && !splits_.empty()) frames_ = splits_.back().frames;
}

std::string clock_text(int frames) { return game_clock_text(milliseconds_in(frames)); }

std::string game_clock_text(int milliseconds) {
    return fmt::format("{}:{:02}.{:02}", milliseconds / 60'000, milliseconds / 1000 % 60, milliseconds / 10 % 100);
}

}  // namespace whipcrack
