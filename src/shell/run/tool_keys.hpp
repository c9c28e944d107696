// The keys that work on a run from outside it. A key that is bound to an action does that instead.
#pragma once

#include <functional>
#include <span>

#include "shell/event.hpp"

namespace whipcrack {

class RunPage;
class Shell;

struct ToolKey {
    std::string_view name;
    std::string_view does;
    Button button;
    void (*use)(Shell&, RunPage&, const Event&);
    bool repeats = false;
    PadButton pad = PadButton::None;
};

std::span<const ToolKey> tool_keys();

/// Whether the press was one of them.
bool use_tool_key(Shell& shell, RunPage& run, const Event& press);

}  // namespace whipcrack
