#pragma once

#include "content/pack.hpp"
#include "shell/input/controls.hpp"

namespace whipcrack {

/// Makes `screen` the first screen of `play`: the name, the controls and the credit.
void draw_welcome(const Pack& pack, Picture& screen, const Controls& controls);

}  // namespace whipcrack
