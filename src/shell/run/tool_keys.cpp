#include "shell/run/tool_keys.hpp"

#include <fmt/core.h>

#include "game/world.hpp"
#include "shell/editor/editor.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"
#include "shell/shell.hpp"

namespace whipcrack {

namespace {

template <void (*Act)(Shell&)>
void on_shell(Shell& shell, RunPage& /*run*/, const Event& /*press*/) {
    Act(shell);
}

template <bool Overlays::* Shown>
void switch_overlay(Shell& shell, RunPage& /*run*/, const Event& /*press*/) {
    shell.sitting().overlays.*Shown = !(shell.sitting().overlays.*Shown);
}

void next_slot(Shell& shell) {
    shell.sitting().slot = (shell.sitting().slot % slot_count) + 1;
    shell.say(fmt::format("SLOT {}", shell.sitting().slot));
}

void edit(Shell& shell, RunPage& run, const Event& /*press*/) {
    if (run.purpose() == RunPlan::Purpose::Trial) run.close();
    else if (run.tape().world().room == Room::Title) open_editor(shell);
}

// clang-format off
constexpr auto keys = std::to_array<ToolKey>({
    {"BACKSPACE", "HOLD TO REWIND", key::backspace,
     [](Shell&, RunPage& run, const Event& press) { run.transport().rewound_by = press.source; }, false,
     PadButton::LeftStick},
    {"/", "FREEZE OR GO ON", key::slash, [](Shell&, RunPage& run, const Event&) { run.transport().switch_pause(); }},
    {".", "ONE FRAME ON", key::period, [](Shell&, RunPage& run, const Event&) { run.step(1); }, true,
     PadButton::RightStick},
    {",", "ONE FRAME BACK", key::comma, [](Shell&, RunPage& run, const Event&) { run.step(-1); }, true},
    {"-", "SLOWER", key::minus, [](Shell&, RunPage& run, const Event&) { run.change_speed(-1); }},
    {"=", "FASTER", key::equals, [](Shell&, RunPage& run, const Event&) { run.change_speed(1); }},
    {"T", "TIMELINE", 'T', [](Shell&, RunPage& run, const Event&) { run.open_timeline(); }},
    {"1", "HIT BOXES", '1', switch_overlay<&Overlays::boxes>},
    {"2", "HIT POINTS", '2', switch_overlay<&Overlays::hit_points>},
    {"3", "FALL COUNTER", '3', switch_overlay<&Overlays::fall_steps>},
    {"4", "KEYS", '4', switch_overlay<&Overlays::keys>},
    {"F2", "EDITOR, AT THE TITLE", key::function(2), edit},
    {"F5", "SAVE TO THE SLOT", key::function(5), on_shell<save_slot>},
    {"F6", "NEXT SLOT", key::function(6), on_shell<next_slot>},
    {"F9", "LOAD THE SLOT", key::function(9), on_shell<load_slot>},
    {"F7", "RESTART, SAME SEED", key::function(7), on_shell<restart_on_same_seed>},
    {"F8", "RESTART, NEW SEED", key::function(8), on_shell<restart_on_new_seed>},
    {"F11", "CLIP THE LAST 10 SECONDS", key::function(11), on_shell<save_clip>},
});
// clang-format on

}  // namespace

std::span<const ToolKey> tool_keys() { return keys; }

bool use_tool_key(Shell& shell, RunPage& run, const Event& press) {
    for (const ToolKey& tool : keys) {
        if (!press.is_key(tool.button) && !press.is_pad(tool.pad)) continue;
        if (tool.repeats || !press.repeat) tool.use(shell, run, press);
        return true;
    }
    return false;
}

}  // namespace whipcrack
