#include "shell/run/tool_keys.hpp"

#include <fmt/format.h>

#include "game/world/world.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/slots.hpp"
#include "shell/run/starts.hpp"

namespace whipcrack {

namespace {

void flip(bool& shown) { shown = !shown; }

void next_slot(Shell& shell) {
    shell.sitting().slot = (shell.sitting().slot % slot_count) + 1;
    shell.say(fmt::format("SLOT {}", shell.sitting().slot));
}

void edit(Shell& shell, RunPage& run) {
    if (run.purpose() == RunPlan::Purpose::Trial) run.close();
    else if (run.tape().world().room == Room::Title) shell.open_new_level();
}

}  // namespace

bool use_tool_key(Shell& shell, RunPage& run, const Event& press) {
    if (!press.tool || is_for_timeline(*press.tool)) return false;
    if (press.repeat && press.tool != ToolKey::FrameOn && press.tool != ToolKey::FrameBack) return true;
    Overlays& overlays = shell.sitting().overlays;
    switch (*press.tool) {
        case ToolKey::Clip: save_clip(shell); break;
        case ToolKey::Rewind: run.transport().rewound_by = press.source; break;
        case ToolKey::Freeze: run.transport().switch_pause(); break;
        case ToolKey::FrameOn: run.step(1); break;
        case ToolKey::FrameBack: run.step(-1); break;
        case ToolKey::Slower: run.change_speed(-1); break;
        case ToolKey::Faster: run.change_speed(1); break;
        case ToolKey::Timeline: run.open_timeline(); break;
        case ToolKey::HitBoxes: flip(overlays.boxes); break;
        case ToolKey::HitPoints: flip(overlays.hit_points); break;
        case ToolKey::FallCounter: flip(overlays.fall_steps); break;
        case ToolKey::HeldKeys: flip(overlays.keys); break;
        case ToolKey::SaveSlot: save_slot(shell); break;
        case ToolKey::NextSlot: next_slot(shell); break;
        case ToolKey::LoadSlot: load_slot(shell); break;
        case ToolKey::SameSeed: restart_on_same_seed(shell); break;
        case ToolKey::NewSeed: restart_on_new_seed(shell); break;
        case ToolKey::Editor: edit(shell, run); break;
        default: break;
    }
    return true;
}

}  // namespace whipcrack
