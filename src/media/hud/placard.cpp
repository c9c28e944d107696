#include "media/hud/placard.hpp"

#include <algorithm>

#include "media/draw/letters.hpp"
#include "media/draw/render.hpp"

namespace whipcrack {
namespace {

constexpr int padding = 3;

constexpr int size_of(Font font) { return font == Font::Large ? 2 * letter_size : letter_size; }
constexpr int gap_under(Font font) { return font == Font::Large ? 6 : 2; }

int line_width(const PlacardLine& line) { return size_of(line.font) * static_cast<int>(letter_count(line.text)); }

/// Visits each line as it is shown, with how far it is below the first.
template <class Action>
void each_shown(std::initializer_list<PlacardLine> lines, Action action) {
    int down = 0;
    for (const auto& [text, colour, font] : lines) {
        for (std::string_view rest = text; !rest.empty(); down += size_of(font) + gap_under(font)) {
            std::string_view part = first_letters(rest, static_cast<std::size_t>(screen_width / size_of(font)));
            const std::size_t space = rest.rfind(' ', part.size());
            const bool breaks_at_space = part.size() < rest.size() && space != std::string_view::npos && space > 0;
            if (breaks_at_space) part = part.substr(0, space);
            action(PlacardLine{part, colour, font}, down);
            rest.remove_prefix(part.size() + (breaks_at_space ? 1 : 0));
        }
    }
}

}  // namespace

void draw_placard(Canvas& canvas, int y, std::initializer_list<PlacardLine> lines) {
    int width = 0;
    int height = 0;
    each_shown(lines, [&](const PlacardLine& line, int down) {
        width = std::max(width, line_width(line));
        height = down + size_of(line.font);
    });
    if (width == 0) return;
    const int top = std::min(y, screen_height - padding - height);
    const int left = (screen_width - width) / 2;
    canvas.backing({left - padding - 1, top - padding, left + width + padding, top + height + padding - 1});
    each_shown(lines, [&](const PlacardLine& line, int down) {
        canvas.text(line.font, (screen_width - line_width(line)) / 2, top + down, line.text, line.colour);
    });
}

}  // namespace whipcrack
