#include "shell/menus/menus.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/slots.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {

namespace {

void take_screenshot(Shell& shell) {
    Picture picture;
    shell.run()->draw_game(picture);
    save_screenshot(shell, picture);
}

Rows study_rows(Shell& shell) {
    RunPage& run = *shell.run();
    const Controls& controls = shell.controls();
    Sitting& sitting = shell.sitting();
    const auto then_resume = [&](const std::function<void()>& act) {
        return [&shell, act] {
            act();
            shell.close_menus();
        };
    };
    const auto overlay = [](const char* label, bool& shown) {
        return switch_row(label, shown, [&shown](bool on) { shown = on; });
    };
    Row slot = number_row("SLOT", sitting.slot, 1, slot_count, [&](int number) { sitting.slot = number; });
    std::error_code ignored;
    slot.hint = shell.has_data_folder() && std::filesystem::exists(slot_file(shell), ignored) ? "IN USE" : "EMPTY";
    return {
        {"TIMELINE",
         controls.name_of(ToolKey::Timeline),
         then_resume([&] { run.open_timeline(); }),
         {},
         "SEEK, CHANGE THE KEYS OF ANY FRAME, AND TAKE OVER"},
        {"EDIT THE INPUT",
         "",
         [&] { open_input_menu(shell); },
         {},
         "INSERT AND DELETE FRAMES, UNDO, BRANCH AND IMPROVE"},
        {"GO BACK 5 SECONDS",
         "",
         then_resume([&] { run.go_back(); }),
         {},
         controls.hint(ToolKey::Rewind, "REWINDS WHILE YOU HOLD IT")},
        switch_row(
            "FROZEN", run.transport().state == Transport::State::Paused,
            [&](bool on) { run.transport().state = on ? Transport::State::Paused : Transport::State::Running; },
            controls.hint(ToolKey::FrameOn, "THEN PLAYS ONE FRAME")),
        {"SPEED", std::string(run.transport().speed_name()), {}, [&](int step) { run.change_speed(step); }},
        slot,
        {"SAVE TO THE SLOT", controls.name_of(ToolKey::SaveSlot), [&] { save_slot(shell); }},
        {"LOAD THE SLOT", controls.name_of(ToolKey::LoadSlot), [&] { load_slot(shell); }},
        overlay("HIT BOXES", sitting.overlays.boxes),
        overlay("HIT POINTS", sitting.overlays.hit_points),
        overlay("FALL COUNTER", sitting.overlays.fall_steps),
        overlay("KEYS", sitting.overlays.keys),
        {"SAVE A SCREENSHOT", controls.name_of(ToolKey::Screenshot), [&] { take_screenshot(shell); }},
        {"CLIP THE LAST 10 SECONDS", controls.name_of(ToolKey::Clip), [&] { save_clip(shell); }},
        {"SAVE AS A REPLAY", "", [&] { save_replay(shell); }},
    };
}

}  // namespace

void open_study_menu(Shell& shell) {
    open_menu(shell, "STUDY", [&shell] { return study_rows(shell); });
}

}  // namespace whipcrack
