// What is written over a run that is being played.
#pragma once

#include "session/tape.hpp"
#include "shell/desk/painter.hpp"
#include "shell/input/controls.hpp"
#include "shell/run/transport.hpp"

namespace whipcrack {

/// The last split shows for a while, and all of them whenever he is not playing a level.
void draw_timer(Painter& painter, const Tape& tape);

/// Nothing while time runs as usual.
void draw_transport(Painter& painter, const Transport& transport, const Tape& tape, const Controls& controls);

}  // namespace whipcrack
