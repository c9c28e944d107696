#include <fmt/core.h>

#include <algorithm>

#include "game/key_names.hpp"
#include "shell/menus/menus.hpp"
#include "shell/notice.hpp"
#include "shell/pads.hpp"
#include "shell/run/bindings.hpp"
#include "shell/run/tool_keys.hpp"
#include "shell/shell.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {

namespace {

/// After the actions comes the pad's button for pausing.
constexpr std::size_t pause_row = action_names.size();

std::string_view name_of_row(std::size_t row) { return row == pause_row ? "PAUSE" : action_names[row]; }

/// Whatever had the new binding gets the old one, so that no action is left without.
template <class Bindings>
void swap_in(Bindings& bindings, std::size_t index, typename Bindings::value_type wanted) {
    const auto old = bindings[index];
    std::ranges::replace(bindings, wanted, old);
    bindings[index] = wanted;
}

class Listener : public Page {
public:
    Listener(Shell& shell, std::size_t row) : shell_(&shell), row_(row) {}

    [[nodiscard]] bool is_menu() const override { return true; }

    void handle(const Event& event) override {
        if (!event.is_press() || event.repeat) return;
        const bool is_key = event.type == Event::Type::KeyDown;
        if (calls_menu(event) || event.is_key(key::escape) || (!is_key && event.type != Event::Type::PadDown)) close();
        else if (is_key) bind_key(event.button);
        else bind_pad(event.pad);
    }

    void draw(Picture& picture, double /*between*/) override {
        const char* const what = row_ == pause_row            ? "A BUTTON OF THE PAD"
                                 : row_ < first_action_on_pad ? "A KEY"
                                                              : "A KEY, OR A BUTTON OF THE PAD";
        draw_notice(shell_->pack(), picture, name_of_row(row_), fmt::format("\n\n\nPRESS {}", what),
                    "ESC, BACK OR A CLICK CANCELS");
    }

private:
    void bind_key(Button button) {
        if (row_ == pause_row) return shell_->say("ON THE KEYBOARD, ESC PAUSES");
        if (button == 0 || (button >= key::function(1) && button <= key::function(12)))
            return shell_->say("THAT KEY CANNOT BE BOUND");
        shell_->change_options([&](Save& save) { swap_in(save.keys, row_, button); });
        close();
    }

    void bind_pad(PadButton button) {
        if (row_ < first_action_on_pad || button >= PadButton::Up)
            return shell_->say("THE D-PAD AND THE LEFT STICK ALWAYS STEER");
        shell_->change_options(
            [&](Save& save) { swap_in(save.gamepad, row_ - first_action_on_pad, static_cast<int>(button)); });
        close();
    }

    Shell* shell_;
    std::size_t row_;
};

Rows tool_rows() {
    Rows rows{{"MENU", "TAB"}, {"FULL SCREEN", "F4"}, {"SCREENSHOT", "F12"}};
    for (const ToolKey& tool : tool_keys()) {
        rows.push_back({std::string(tool.does), std::string(tool.name)});
        if (tool.pad != PadButton::None)
            rows.back().hint = fmt::format("OR PRESS IN THE PAD'S {}", pad_button_name(static_cast<int>(tool.pad)));
    }
    return rows;
}

Rows controls_rows(Shell& shell) {
    const Save& save = shell.profile().save();
    Rows rows;
    for (std::size_t row = 0; row <= pause_row; ++row) {
        const std::string_view pad =
            row < first_action_on_pad ? "D-PAD" : pad_button_name(save.gamepad[row - first_action_on_pad]);
        rows.push_back(
            {std::string(name_of_row(row)),
             fmt::format("{:<11}{:<7}", key_name(row == pause_row ? key::escape : save.keys[row]).view(), pad),
             [&shell, row] { shell.open(std::make_unique<Listener>(shell, row)); },
             {},
             "THE KEY, AND THE PAD'S BUTTON. CHOOSE A ROW TO CHANGE EITHER"});
    }
    rows.push_back({"OTHER KEYS", "", [&] { open_menu(shell, "OTHER KEYS", tool_rows); }});
    rows.push_back({"RESET ALL", "", [&] {
                        shell.change_options([](Save& next) {
                            next.keys = Save{}.keys;
                            next.gamepad = Save{}.gamepad;
                        });
                    }});
    return rows;
}

}  // namespace

void open_controls_menu(Shell& shell) {
    open_menu(shell, "CONTROLS", [&shell] { return controls_rows(shell); });
}

}  // namespace whipcrack
