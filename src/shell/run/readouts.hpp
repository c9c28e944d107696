// What is written over a run that is being played.
#pragma once

#include "session/tape.hpp"
#include "shell/desk/painter.hpp"
#include "shell/input/controls.hpp"
#include "shell/run/racing.hpp"
#include "shell/run/transport.hpp"

namespace whipcrack {

/// The last split shows for a while, and all of them whenever no level is being played.
void draw_timer(Painter& painter, const Tape& tape, const Bests* bests, Category category, bool by_game_clock);

/// What killed the player, and how to start again. Nothing while the player lives.
void draw_epitaph(Painter& painter, const Tape& tape, const Controls& controls);

/// The player's place and speed, and the random generator's state.
std::string motion_text(const World& world);

/// Nothing while time runs as usual.
void draw_transport(Painter& painter, const Transport& transport, const Tape& tape, const Controls& controls);

}  // namespace whipcrack
