#include "shell/notice.hpp"

#include <algorithm>

#include "media/canvas.hpp"
#include "media/render.hpp"

namespace whipcrack {
namespace {

std::string_view take_line(std::string_view& text) {
    constexpr std::size_t columns = 36;
    std::size_t end = std::min(text.find('\n'), text.size());
    if (end > columns) end = std::min(text.rfind(' ', columns), columns);
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

}  // namespace

void draw_notice(const Pack& pack, Picture& screen, std::string_view heading, std::string_view text,
                 std::string_view prompt) {
    constexpr Colour night = rgb(20, 16, 24);
    constexpr Colour gold = rgb(255, 208, 80);
    constexpr int foot = 216;
    screen = {screen_width, screen_height, std::vector(std::size_t{screen_width} * screen_height, night)};
    Canvas canvas(pack, screen);
    canvas.text(Font::Large, screen_width / 2 - 8 * static_cast<int>(heading.size()), 24, heading, gold);
    for (int y = 60; y < foot - 16 && !text.empty(); y += 11) canvas.centred_text(y, take_line(text));
    canvas.centred_text(foot, prompt, gold);
}

}  // namespace whipcrack
