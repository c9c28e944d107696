#include "shell/welcome.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "game/key_names.hpp"
#include "media/render.hpp"
#include "shell/ui/painter.hpp"

namespace whipcrack {
namespace {

struct Control {
    std::string key;
    std::string_view does;
};

std::vector<Control> controls(const KeyBindings& keys) {
    const auto name = [&](Action action) {
        return std::string(key_name(keys[static_cast<std::size_t>(action)]).view());
    };
    using enum Action;
    const bool arrows = std::equal(keys.begin(), keys.begin() + static_cast<int>(Jump), default_keys.begin());
    return {
        {arrows ? "ARROWS" : name(Up) + " " + name(Left) + " " + name(Down) + " " + name(Right),
         "WALK, CLIMB, DUCK, ENTER"},
        {name(Jump), "JUMP"},
        {name(Attack), "WHIP, THROW, USE"},
        {name(Down) + " " + name(Attack), "PICK UP, PUT DOWN"},
        {name(Run), "RUN"},
        {name(Bomb) + ", " + name(Rope), "BOMB, ROPE"},
        {name(Item) + ", " + name(Pay), "SWITCH ITEM, PAY"},
        {"ESC", "PAUSE, THEN F10 TO QUIT"},
        {"TAB", "MENU, SETTINGS, TOOLS"},
    };
}

}  // namespace

void draw_welcome(const Pack& pack, Picture& screen, const KeyBindings& keys) {
    using namespace colour;
    screen = {screen_width, screen_height, std::vector(std::size_t{screen_width} * screen_height, night)};
    Painter painter(pack, screen);
    for (int x = 0; x < screen_width; x += 16) painter.sprite(Sprite::CaveUp, 0, x, screen_height - 16);
    painter.sprite(Sprite::SnakeLeft, 0, 32, screen_height - 32);
    painter.sprite(Sprite::StandLeft, 0, screen_width - 40, screen_height - 24);

    painter.text(Font::Large, 88, 14, "WHIPCRACK", gold);
    painter.centred_text(38, "A REMAKE OF SPELUNKY CLASSIC");
    int top = 60;
    for (const auto& [key, does] : controls(keys)) {
        // Long names grow to the left, as far as the screen's edge.
        const std::string shown = key.substr(0, 12);
        painter.write(std::min(48, 104 - width_of(shown)), top, shown, gold);
        painter.write(112, top, does);
        top += 11;
    }
    painter.centred_text(168, "UNOFFICIAL AND NOT FOR SALE.", grey);
    painter.centred_text(179, "SPELUNKY IS BY DEREK YU AND MOSSMOUTH.", grey);
    painter.centred_text(204, "PRESS ANY KEY", gold);
}

}  // namespace whipcrack
