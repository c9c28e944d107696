#include "shell/desk/painter.hpp"

#include <algorithm>

namespace whipcrack {

void Painter::panel(const Box& box, Colour colour, double opacity) {
    const auto share = static_cast<int>(opacity * 255);
    const Colour added = multiplied(colour, rgb(share, share, share)) & 0xFFFFFFU;
    const Colour kept = rgb(255 - share, 255 - share, 255 - share);
    for (int y = std::max(box.top, 0); y <= std::min(box.bottom, picture_->height - 1); ++y) {
        Colour* const row = picture_->pixels.data() + (std::ptrdiff_t{y} * picture_->width);
        for (int x = std::max(box.left, 0); x <= std::min(box.right, picture_->width - 1); ++x)
            row[x] = multiplied(row[x], kept) + added;
    }
}

void Painter::write(int x, int y, std::string_view text, Colour colour) {
    Canvas::text(Font::Small, x, y, text, colour);
}

void Painter::write_centred(int middle, int y, std::string_view text, Colour colour) {
    write(middle - (width_of(text) / 2), y, text, colour);
}

void Painter::tag(int x, int y, std::string_view text, Colour colour) {
    panel({x - 2, y - 2, x + width_of(text) + 1, y + letter_size}, colour::night, 0.85);
    write(x, y, text, colour);
}

std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = std::min(text.find('\n'), text.size());
        const std::size_t most = first_letters(text, columns).size();
        if (end > most) end = std::min(text.rfind(' ', most), most);
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

}  // namespace whipcrack
