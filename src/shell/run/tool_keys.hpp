// What the tools' keys do to a run. A key that is bound to an action does that instead.
#pragma once

#include "shell/input/event.hpp"

namespace whipcrack {

class RunPage;
class Shell;

/// Whether the press was one of them.
bool use_tool_key(Shell& shell, RunPage& run, const Event& press);

}  // namespace whipcrack
