#include "shell/run/welcome.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "media/draw/letters.hpp"
#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"

namespace whipcrack {
namespace {

struct Listed {
    std::string key;
    std::string_view does;
};

std::vector<Listed> list_of(const Controls& controls) {
    const auto name = [&](Action action) { return controls.name_of(action); };
    const char* const arrows = std::array{"ARROWS", "D-PAD", "THE CROSS"}[static_cast<std::size_t>(controls.device())];
    using enum Action;
    const std::string ways = name(Up) + " " + name(Left) + " " + name(Down) + " " + name(Right);
    return {
        {ways == "UP LEFT DOWN RIGHT" ? arrows : ways, "WALK, CLIMB, DUCK, ENTER"},
        {name(Jump), "JUMP"},
        {name(Attack), "WHIP, THROW, USE"},
        {name(Down) + " " + name(Attack), "PICK UP, PUT DOWN"},
        {name(Run), "RUN"},
        {name(Bomb) + ", " + name(Rope), "BOMB, ROPE"},
        {name(Item) + ", " + name(Pay), "SWITCH ITEM, PAY"},
        {controls.name_of_pause(controls.device()), "PAUSE, GIVE UP OR QUIT"},
        {controls.name_of(ToolKey::Menu), "MENU, SETTINGS, TOOLS"},
    };
}

}  // namespace

void draw_welcome(const Pack& pack, Picture& screen, const Controls& controls) {
    using namespace colour;
    screen = {screen_width, screen_height, std::vector(std::size_t{screen_width} * screen_height, night)};
    Painter painter(pack, screen);
    for (int x = 0; x < screen_width; x += 16) painter.sprite(Sprite::CaveUp, 0, x, screen_height - 16);
    painter.sprite(Sprite::SnakeLeft, 0, 32, screen_height - 32);
    painter.sprite(Sprite::StandLeft, 0, screen_width - 40, screen_height - 24);

    painter.text(Font::Large, 88, 14, "WHIPCRACK", colour::gold);
    painter.centred_text(38, "A REMAKE OF SPELUNKY CLASSIC");
    int top = 60;
    const std::vector<Listed> list = list_of(controls);
    // Long names move the column to the left, as far as the screen's edge.
    int left = 48;
    for (const Listed& it : list) left = std::clamp(112 - width_of(it.key), 4, left);
    for (const auto& [key, does] : list) {
        painter.write(left, top, first_letters(key, 14), colour::gold);
        painter.write(120, top, does);
        top += 11;
    }
    painter.centred_text(168, "UNOFFICIAL AND NOT FOR SALE.", grey);
    painter.centred_text(179, "SPELUNKY IS BY DEREK YU AND MOSSMOUTH.", grey);
    painter.centred_text(
        204,
        std::array{"PRESS ANY KEY", "PRESS ANY BUTTON", "TAP TO BEGIN"}[static_cast<std::size_t>(controls.device())],
        colour::gold);
}

}  // namespace whipcrack
