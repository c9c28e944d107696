// The desk, with ways to work the editor and to see its level from outside.
#pragma once

#include "engine/input/buttons.hpp"
#include "shell/desk.hpp"
#include "shell/editor/editor.hpp"
#include "shell/editor/layout.hpp"
#include "shell/ui/menu.hpp"
#include "support/texts.hpp"

namespace whipcrack {

class EditorDesk : public Desk {
protected:
    using Spot = editor::Spot;

    void edit(const std::optional<std::filesystem::path>& file = {}) { open_editor(*shell, file); }
    /// As `cave.lvl`, among the data folder's levels.
    void edit_sample(const std::string& text = sample_level()) { edit(scratch.write("data/levels/cave.lvl", text)); }

    void chord(Button button, bool control = true, bool shift = false) {
        shell->handle(
            {.type = Event::Type::KeyDown, .source = button, .button = button, .control = control, .shift = shift});
        key_up(button);
    }
    void keys(Button button, int times) {
        for (int count = 0; count < times; ++count) key(button);
    }
    void go_to(Spot spot) {
        key(key::home);
        key(key::page_up);
        keys(key::right, spot.x);
        keys(key::down, spot.y);
    }
    /// Replaces the text that is being asked for.
    void answer(const std::string& text) {
        ASSERT_TRUE(shell->takes_text());
        chord(key::backspace);
        shell->handle({.type = Event::Type::Text, .text = text});
        key(key::enter);
    }
    void paste(const std::string& text) { shell->handle({.type = Event::Type::Paste, .text = text}); }

    void point(Event::Type type, const Box& box, Button button = key::left_mouse) {
        shell->handle({.type = type,
                       .source = 1000 + button,
                       .button = button,
                       .x = (box.left + box.right) / 4.0,
                       .y = (box.top + box.bottom) / 4.0});
    }
    void drag(const Box& from, const Box& to, Button button = key::left_mouse) {
        point(Event::Type::PointerMove, from);
        point(Event::Type::PointerDown, from, button);
        point(Event::Type::PointerMove, to);
        point(Event::Type::PointerUp, to, button);
    }
    /// Counted from the top left of the view.
    static Box square(int x, int y) {
        const int top = editor::level_view.top + (16 * y);
        return {16 * x, top, (16 * x) + 15, top + 15};
    }
    void click_on(const Box& box, Button button = key::left_mouse) { drag(box, box, button); }
    void click_button(std::string_view label) {
        click_on(box_of(*std::ranges::find(editor::tool_buttons(), label, &editor::ToolButton::label)));
    }
    void place(char tile, int x, int y) {
        click_on(editor::palette_box(tile));
        click_on(square(x, y));
    }

    /// As the menu copies it. The clipboard is left as it was.
    CustomLevel level() {
        const std::string before = host.copied;
        choose({"EDIT", "COPY THE LEVEL AS TEXT"});
        return parse_level(std::exchange(host.copied, before), "the clipboard").level;
    }
    std::string row(std::size_t y, std::size_t length = 8) { return level().rows.at(y).substr(0, length); }
    bool offers(std::string_view label) {
        return !shell->is_over() && dynamic_cast<Menu*>(&shell->top()) != nullptr && value_of(label) != "no such row";
    }
    /// Once any message has gone.
    Picture look_later(const std::string& name) {
        shell->say("");
        return look(name);
    }
};

}  // namespace whipcrack
