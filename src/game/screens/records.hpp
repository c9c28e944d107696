// The high scores.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

/// The original keeps its table sorted, so it adds millions to each number to hold it in its place.
constexpr int offset_of(Record record) { return (9 - static_cast<int>(record)) * 1'000'000; }

int record_of(const World& world, Record record);
int best_at(const World& world, Challenge challenge);

enum class Outcome : std::uint8_t { Death, Win, Challenge };

/// This is also the only time that gifts to the Tunnel Man are saved.
void update_records(Play& play, Outcome outcome);

void reset_records(World& world);

/// Takes up the saved game, or starts one.
void open_records(World& world);

}  // namespace whipcrack
