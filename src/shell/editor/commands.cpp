#include "shell/editor/commands.hpp"

#include <algorithm>

#include "shell/editor/filing.hpp"
#include "shell/editor/layout.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack::editor {

namespace {

constexpr bool with_control = true;
constexpr bool new_group = true;

constexpr Shortcut at(std::string_view place, PadButton pad = PadButton::None) { return {.pad = pad, .place = place}; }

// clang-format off
constexpr auto toolbar = std::to_array<ToolButton>({
    {"MENU", "", {}, "THE LEVEL'S DETAILS, FILES AND HELP", {}, open_editor_menu},
    {"PAINT", "1", at("Digit1"), "CLICK OR DRAG. THE RIGHT BUTTON ERASES", Tool::Paint, nullptr, nullptr, new_group},
    {"ERASE", "2", at("Digit2"), "CLICK OR DRAG TO TAKE TILES AWAY", Tool::Erase},
    {"FILL", "3", at("Digit3"), "FILLS THE SELECTION, OR AN AREA OF ONE TILE", Tool::Fill},
    {"SELECT", "4", at("Digit4"), "DRAG OVER TILES TO CUT, COPY OR FILL THEM", Tool::Select},
    {"TEXT", "5", at("Digit5"), "CLICK A SIGN OR A DOOR TO WRITE ON IT", Tool::Text},
    {"PICK", "6", at("Digit6"), "CLICK A TILE IN THE LEVEL TO PAINT WITH IT", Tool::Pick},
    {"CUT", "CTRL+X", {'X', with_control}, "TAKES THE SELECTION AWAY, TO PASTE", {}, cut_selection,
     [](const Bench& bench) { return bench.selection.has_value(); }, new_group},
    {"COPY", "CTRL+C", {'C', with_control}, "THE SELECTION, OR ELSE THE LEVEL AS TEXT", {}, copy_selection},
    // Its keys come as a Paste event.
    {"PASTE", "CTRL+V", {}, "CLICK WHERE THE COPIED TILES SHOULD GO", Tool::Paste,
     [](Bench& bench) { paste(bench, bench.shell.host().clipboard()); }},
    {"UNDO", "CTRL+Z", {'Z', with_control, PadButton::LeftTrigger}, "TAKES BACK THE LAST CHANGE", {},
     [](Bench& bench) { bench.undo(); }, [](const Bench& bench) { return bench.document.can_undo(); }, new_group},
    {"REDO", "CTRL+Y", {'Y', with_control, PadButton::RightTrigger}, "MAKES AN UNDONE CHANGE AGAIN", {},
     [](Bench& bench) { bench.redo(); }, [](const Bench& bench) { return bench.document.can_redo(); }},
    {"TEST", "", {}, "CLICK WHERE THE TEST RUN SHOULD START", Tool::Test, nullptr, nullptr, new_group},
    {"SAVE", "CTRL+S", {'S', with_control}, "WRITES THE LEVEL TO ITS FILE", {}, [](Bench& bench) { save_level(bench); }},
});

struct OtherKey {
    Shortcut shortcut;
    void (*use)(Bench&);
    bool needs_shift = false;
};

/// The first that fits is used.
constexpr auto other_keys = std::to_array<OtherKey>({
    {{'Z', with_control}, [](Bench& bench) { bench.redo(); }, true},
    {{'S', with_control}, save_level_as, true},
    {{0, false, PadButton::Start}, [](Bench& bench) { bench.press(Tool::Test); }},
    {{key::f1}, open_editor_help},
    {{'N', with_control}, new_level},
    {{'N'}, new_level, true},  // Browsers keep Ctrl+N.
    {{'O', with_control}, open_level_list},
    {{'A', with_control}, [](Bench& bench) { bench.selection = whole_level; }},
    {at("KeyC", PadButton::RightStick), [](Bench& bench) { bench.press(Tool::Pick); }},
    {{0, false, PadButton::North}, [](Bench& bench) { bench.step_tool(1); }},
    {at("KeyA", PadButton::LeftShoulder), [](Bench& bench) { bench.take_brush(tile_after(bench.brush, -1)); }},
    {at("KeyD", PadButton::RightShoulder), [](Bench& bench) { bench.take_brush(tile_after(bench.brush, 1)); }},
    {at("KeyW"), [](Bench& bench) { bench.take_brush(tile_on_next_shelf(bench.brush, -1)); }},
    {at("KeyS", PadButton::LeftStick), [](Bench& bench) { bench.take_brush(tile_on_next_shelf(bench.brush, 1)); }},
    {{'L'}, open_details_menu},
    {{'T'}, [](Bench& bench) { bench.press(Tool::Text); }},
    {{'F'}, [](Bench& bench) { bench.press(Tool::Fill); }},
});
// clang-format on

bool fits(const Shortcut& shortcut, const Event& press) {
    return (shortcut.button != 0 && press.is_key(shortcut.button) && press.control == shortcut.control) ||
           (!shortcut.place.empty() && is_key_at(press, shortcut.place)) ||
           (shortcut.pad != PadButton::None && press.is_pad(shortcut.pad));
}

/// Undo, redo, and the walk along the palette.
bool may_repeat(const Event& press) {
    return press.control ? press.is_key('Z') || press.is_key('Y')
                         : is_key_at(press, "KeyA") || is_key_at(press, "KeyD");
}

}  // namespace

std::span<const ToolButton> tool_buttons() { return toolbar; }

const ToolButton& button_of(Tool tool) { return *std::ranges::find(toolbar, tool, &ToolButton::tool); }

const ToolButton& button_labelled(std::string_view label) {
    return *std::ranges::find(toolbar, label, &ToolButton::label);
}

std::string keys_of(const Bench& bench, const ToolButton& button) {
    const Controls& controls = bench.shell.controls();
    if (controls.device() != Device::Keys) return {};
    if (!button.keys.empty()) return std::string(button.keys);
    return controls.name_of(button.tool == Tool::Test ? ToolKey::Editor : ToolKey::Menu);
}

bool is_key_at(const Event& press, std::string_view place) {
    return press.type == Event::Type::KeyDown && !press.control && press.place == place_named(place);
}

void use_shortcut(Bench& bench, const Event& press) {
    if (press.repeat && !may_repeat(press)) return;
    if (press.tool == ToolKey::Editor && !press.control)
        return press.shift ? start_test_run(bench, std::nullopt) : bench.press(Tool::Test);
    for (const OtherKey& other : other_keys)
        if (fits(other.shortcut, press) && (press.shift || !other.needs_shift)) return other.use(bench);
    for (const ToolButton& button : toolbar)
        if (fits(button.shortcut, press)) return button.press(bench);
}

}  // namespace whipcrack::editor
