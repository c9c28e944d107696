// What is written over a run that is being played.
#pragma once

#include "shell/controls.hpp"
#include "shell/run/tape.hpp"
#include "shell/run/transport.hpp"
#include "shell/ui/painter.hpp"

namespace whipcrack {

/// The last split shows for a while, and all of them whenever he is not playing a level.
void draw_timer(Painter& painter, const Tape& tape);

/// Nothing while time runs as usual.
void draw_transport(Painter& painter, const Transport& transport, const Tape& tape, const Controls& controls);

}  // namespace whipcrack
