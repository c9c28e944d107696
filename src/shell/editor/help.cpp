// The editor's lists of its controls.
#include <fmt/format.h>

#include "shell/editor/commands.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/dialogs.hpp"

namespace whipcrack::editor {

namespace {

Rows key_help(Shell& shell) {
    const auto at = [&](std::string_view place) { return shell.host().layout().name_at(place_named(place)); };
    return {{"MOVE THE CURSOR", "ARROWS"},
            {"TO AN EDGE", "HOME END PGUP PGDN"},
            {"USE THE TOOL", "SPACE ENTER " + at("KeyZ")},
            {"ERASE", at("KeyX") + " DELETE"},
            {"CHOOSE A TILE", fmt::format("{} {} {} {}", at("KeyW"), at("KeyA"), at("KeyS"), at("KeyD"))},
            {"CHOOSE A TOOL", "1 TO 6"},
            {"SELECT", "SHIFT+ARROWS"},
            {"FILL", "F"},
            {"PICK THE TILE", at("KeyC")},
            {"WRITE ON A SIGN OR DOOR", "T"},
            {"TEST RUN, AND BACK", shell.controls().name_of(ToolKey::Editor, Device::Keys)},
            {"CANCEL", "ESCAPE"},
            {"MENU", shell.controls().name_of(ToolKey::Menu, Device::Keys)}};
}

Rows mouse_help(Shell& /*shell*/) {
    return {{"USE THE TOOL", "LEFT BUTTON"},       {"ERASE", "RIGHT BUTTON"},
            {"PICK THE TILE", "MIDDLE BUTTON"},    {"SELECT", "SHIFT+DRAG"},
            {"SCROLL", "WHEEL, OR THE SMALL MAP"}, {"CHOOSE A TILE", "THE PALETTE"}};
}

Rows pad_help(Shell& shell) {
    using enum PadButton;
    const auto name = [&](PadButton button) { return shell.controls().name_of(button); };
    return {{"MOVE THE CURSOR", "D-PAD OR STICK"},
            {"USE THE TOOL", name(South)},
            {"ERASE", name(West)},
            {"NEXT TOOL", name(North)},
            {"CHOOSE A TILE", name(LeftShoulder) + ", " + name(RightShoulder)},
            {"NEXT ROW OF TILES", name(LeftStick)},
            {"PICK THE TILE", name(RightStick)},
            {"UNDO, REDO", name(LeftTrigger) + ", " + name(RightTrigger)},
            {"TEST RUN", name(Start)},
            {"CANCEL", name(East)},
            {"MENU", name(Back)}};
}

Rows touch_help(Shell& /*shell*/) {
    return {{"USE THE TOOL", "TAP OR DRAG"},
            {"CHOOSE A TILE", "TILE"},
            {"SCROLL", "MOVE, THEN DRAG"},
            {"SEE MORE OR LESS", "ZOOM"},
            {"OTHER TOOLS, TEST, SAVE", "MORE"}};
}

}  // namespace

void open_editor_help(Bench& bench) {
    const auto page = [&](const char* title, Rows (*rows)(Shell&)) {
        return Row{title, "", [&bench, title, rows] {
                       open_menu(bench.shell, title, [&bench, rows] { return rows(bench.shell); });
                   }};
    };
    ask(bench.shell, "HELP",
        "CHOOSE A TILE FROM THE PALETTE AND PAINT WITH IT. HOLD THE BUTTON AND MOVE TO DRAW A LINE.\n\n"
        "A LEVEL NEEDS AN ENTRANCE AND AN EXIT. THE GAME PUTS A WALL AROUND IT.",
        {page("KEYS", key_help), page("MOUSE", mouse_help), page("GAMEPAD", pad_help), page("TOUCH", touch_help)},
        "BACK");
}

}  // namespace whipcrack::editor
