// What the toolbar, the keys and the menus can ask for.
#pragma once

#include <span>

#include "shell/editor/bench.hpp"
#include "shell/input/event.hpp"

namespace whipcrack::editor {

/// A key is known by its letter, or by its place where that is what the hand learns.
struct Shortcut {
    Button button = 0;
    bool control = false;
    PadButton pad = PadButton::None;
    std::string_view place;
};

struct ToolButton {
    std::string_view label;
    std::string_view keys;  ///< As people write them, unless the player's layout or bindings decide that.
    Shortcut shortcut;
    std::string_view hint;
    std::optional<Tool> tool;       ///< It is lit while this is in hand.
    void (*use)(Bench&) = nullptr;  ///< Or else it takes the tool.
    bool (*is_of_use)(const Bench&) = nullptr;
    bool starts_group = false;

    void press(Bench& bench) const { use != nullptr ? use(bench) : bench.take_tool(*tool); }
};

std::span<const ToolButton> tool_buttons();
const ToolButton& button_of(Tool tool);
const ToolButton& button_labelled(std::string_view label);

/// Empty unless the player is at the keys.
std::string keys_of(const Bench& bench, const ToolButton& button);
/// Whether it is a press, without Control, of the key at that place.
bool is_key_at(const Event& press, std::string_view place);

/// Does what a key or a pad's button stands for, apart from moving the cursor and using a tool.
void use_shortcut(Bench& bench, const Event& press);

void open_editor_menu(Bench& bench);
void open_details_menu(Bench& bench);
void open_editor_help(Bench& bench);

}  // namespace whipcrack::editor
