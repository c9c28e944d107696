#include "shell/ui/notice.hpp"

#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"

namespace whipcrack {
void draw_notice(const Pack& pack, Picture& screen, std::string_view heading, std::string_view text,
                 std::string_view prompt) {
    constexpr int foot = 216;
    screen = {screen_width, screen_height, std::vector(std::size_t{screen_width} * screen_height, colour::night)};
    Painter painter(pack, screen);
    painter.text(Font::Large, (screen_width / 2) - width_of(heading), 24, heading, colour::gold);
    int y = 60;
    for (const std::string_view line : wrapped(text, 36)) {
        if (y < foot - 16) painter.write_centred(screen_width / 2, y, line);
        y += 11;
    }
    painter.centred_text(foot, prompt, colour::gold);
}

}  // namespace whipcrack
