#include <fmt/format.h>

#include <algorithm>

#include "game/world/key_names.hpp"
#include "shell/desk/painter.hpp"
#include "shell/input/bindings.hpp"
#include "shell/input/pads.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/menu.hpp"
#include "shell/ui/notice.hpp"

namespace whipcrack {

namespace {

/// After the actions comes the pad's button for pausing.
constexpr std::size_t pause_row = action_names.size();

std::string_view name_of_row(std::size_t row) { return row == pause_row ? "PAUSE" : action_names[row]; }

/// Waits for a key or a button of the pad.
class Listener : public Page {
public:
    /// Binds what was pressed, or says why it cannot.
    using Bind = std::function<std::string(const Event& press)>;

    Listener(Shell& shell, std::string_view title, std::string_view wanted, Bind bind)
        : shell_(&shell), title_(title), wanted_(wanted), bind_(std::move(bind)) {}

    [[nodiscard]] bool is_menu() const override { return true; }
    [[nodiscard]] bool takes_every_key() const override { return true; }

    void handle(const Event& event) override {
        if (!event.is_press() || event.repeat) return;
        const bool can_bind =
            !event.by_finger && (event.type == Event::Type::KeyDown || event.type == Event::Type::PadDown);
        close_unless(!can_bind || event.is_key(key::escape) || event.is_pad(PadButton::Back) ? "" : bind_(event));
    }

    void draw(Picture& picture, double /*between*/) override {
        const Controls& controls = shell_->controls();
        const std::string cancel = controls.device() == Device::Pad     ? controls.name_of(PadButton::Back)
                                   : controls.device() == Device::Touch ? "A TAP"
                                                                        : "ESC OR A CLICK";
        draw_notice(shell_->pack(), picture, title_, fmt::format("\n\n\nPRESS {}", wanted_), cancel + " CANCELS");
    }

private:
    void close_unless(const std::string& refusal) {
        if (refusal.empty()) close();
        else shell_->say(refusal);
    }

    Shell* shell_;
    std::string_view title_;
    std::string_view wanted_;
    Bind bind_;
};

/// The rules answer to these whatever else they are bound to.
bool is_the_games(Button button) { return button == key::f1 || button == key::function(3) || button == key::f10; }

std::string take_key_for(Shell& shell, std::size_t row, const Event& press) {
    if (row == pause_row) return "ON THE KEYBOARD, ESC PAUSES";
    if (press.button == 0) return "THAT KEY CANNOT BE BOUND";
    const bool had_it = std::ranges::count(shell.profile().save().keys, press.button) > 0;
    if (press.button == music_key && !had_it) return "THAT KEY TURNS THE MUSIC ON AND OFF";
    if (is_the_games(press.button) && !had_it) return "THE GAME NEEDS THAT KEY";
    if (press.tool == ToolKey::Menu && !had_it) return "THAT KEY OPENS THE MENU";
    if (press.tool && !is_for_timeline(*press.tool) && !had_it)
        shell.say(fmt::format("'{}' HAD THAT KEY. GIVE IT ANOTHER UNDER TOOL KEYS",
                              tool_key_table[static_cast<std::size_t>(*press.tool)].does));
    shell.change_options([&](Save& save) { swap_in(save.keys, row, press.button); });
    return {};
}

std::string bind_pad(Shell& shell, std::size_t row, PadButton button) {
    if (row < first_action_on_pad || is_direction(button)) return "THE D-PAD AND THE LEFT STICK ALWAYS STEER";
    shell.change_options([&](Save& save) {
        PadBindings buttons = pad_buttons(save);
        swap_in(buttons, row - first_action_on_pad, button);
        std::ranges::transform(buttons, save.gamepad.begin(), number_of);
    });
    return {};
}

void listen_for_action(Shell& shell, std::size_t row) {
    const char* const wanted = row == pause_row            ? "A BUTTON OF THE PAD"
                               : row < first_action_on_pad ? "A KEY"
                                                           : "A KEY, OR A BUTTON OF THE PAD";
    shell.open(std::make_unique<Listener>(shell, name_of_row(row), wanted, [&shell, row](const Event& press) {
        return press.type == Event::Type::KeyDown ? take_key_for(shell, row, press) : bind_pad(shell, row, press.pad);
    }));
}

/// Why a tool cannot have this key, if it cannot.
std::string obstacle(Shell& shell, ToolKey tool, const Event& press) {
    if (press.type != Event::Type::KeyDown) return "PRESS A KEY OF THE KEYBOARD";
    if (place_name(press.place).empty()) return "THAT KEY CANNOT BE BOUND";
    constexpr std::array for_menus{key::enter, key::up,      key::down, key::left,        key::right,
                                   key::shift, key::control, key::alt,  key::left_system, key::right_system};
    if (std::ranges::count(for_menus, press.button) > 0) return "THE MENUS NEED THAT KEY";
    if (is_for_timeline(tool)) return {};
    const KeyBindings& keys = shell.profile().save().keys;
    if (const auto action = std::ranges::find(keys, press.button); action != keys.end())
        return fmt::format("THAT KEY IS FOR {}", action_names[static_cast<std::size_t>(action - keys.begin())]);
    return is_the_games(press.button) ? "THE GAME NEEDS THAT KEY" : "";
}

void listen_for_tool(Shell& shell, std::size_t index) {
    shell.open(
        std::make_unique<Listener>(shell, tool_key_table[index].does, "A KEY", [&shell, index](const Event& press) {
            std::string refusal = obstacle(shell, static_cast<ToolKey>(index), press);
            const auto change = [&](Preferences& next) { swap_in(next.tool_keys, index, press.place); };
            if (refusal.empty()) shell.attempt([&] { shell.profile().change_preferences(change); });
            return refusal;
        }));
}

/// The key, and then the pad's button, in columns.
std::string both(const std::string& key, const std::string& pad) {
    constexpr std::size_t key_column = 12;
    return fmt::format("{}{}{:<7}", key, std::string(key_column - std::min(letter_count(key), key_column), ' '), pad);
}

Rows tool_rows(Shell& shell) {
    const Controls& controls = shell.controls();
    Rows rows;
    for (std::size_t index = 0; index < tool_key_table.size(); ++index) {
        const auto tool = static_cast<ToolKey>(index);
        Row row{std::string(tool_key_table[index].does), controls.name_of(tool, Device::Keys),
                [&shell, index] { listen_for_tool(shell, index); }};
        if (const std::string pad = controls.name_of(tool, Device::Pad); !pad.empty()) row.hint = "ON THE PAD: " + pad;
        if (const auto rival = controls.rival_of(tool)) {
            row.value = "NONE";
            row.hint = fmt::format("{} HAS ITS KEY. CHOOSE THIS ROW TO GIVE IT ANOTHER",
                                   action_names[static_cast<std::size_t>(*rival)]);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

void reset_all(Shell& shell) {
    shell.change_options([](Save& next) {
        next.keys = Save{}.keys;
        next.gamepad = Save{}.gamepad;
    });
    shell.profile().change_preferences([](Preferences& next) { next.tool_keys = usual_tool_bindings(); });
}

Rows controls_rows(Shell& shell) {
    const Controls& controls = shell.controls();
    Rows rows;
    for (std::size_t row = 0; row <= pause_row; ++row) {
        const auto name = [&](Device on) {
            return row == pause_row ? controls.name_of_pause(on) : controls.name_of(static_cast<Action>(row), on);
        };
        rows.push_back({std::string(name_of_row(row)),
                        both(name(Device::Keys), row < first_action_on_pad ? "D-PAD" : name(Device::Pad)),
                        [&shell, row] { listen_for_action(shell, row); },
                        {},
                        "THE KEY, AND THE PAD'S BUTTON. CHOOSE A ROW TO CHANGE EITHER"});
    }
    rows.push_back({"TOOL KEYS",
                    "",
                    [&] { open_menu(shell, "TOOL KEYS", [&] { return tool_rows(shell); }); },
                    {},
                    "THE MENU, REWIND, SAVE SLOTS, THE TIMELINE AND THE REST"});
    rows.push_back({"RESET ALL", "", [&] { reset_all(shell); }});
    return rows;
}

}  // namespace

void open_controls_menu(Shell& shell) {
    open_menu(shell, "CONTROLS", [&shell] { return controls_rows(shell); });
}

}  // namespace whipcrack
