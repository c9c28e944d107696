// Panels and text, for all that the pile draws.
#pragma once

#include <string>
#include <vector>

#include "engine/math/box.hpp"
#include "media/draw/canvas.hpp"
#include "media/draw/letters.hpp"

namespace whipcrack {

namespace colour {
inline constexpr Colour night = rgb(20, 16, 24);
inline constexpr Colour slate = rgb(72, 64, 88);
inline constexpr Colour grey = rgb(176, 176, 184);
inline constexpr Colour gold = rgb(255, 208, 80);
}  // namespace colour

class Painter : public Canvas {
public:
    Painter(const Pack& pack, Picture& picture) : Canvas(pack, picture), picture_(&picture) {}

    void panel(const Box& box, Colour colour, double opacity = 1);
    void write(int x, int y, std::string_view text, Colour colour = colour::white);
    void write_centred(int middle, int y, std::string_view text, Colour colour = colour::white);
    /// On a panel of its own, to be read over anything.
    void tag(int x, int y, std::string_view text, Colour colour = colour::white);

private:
    Picture* picture_;
};

constexpr int width_of(std::string_view text) { return letter_size * static_cast<int>(letter_count(text)); }

constexpr bool is_within(const Box& box, double x, double y) {
    return x >= box.left && x < box.right + 1 && y >= box.top && y < box.bottom + 1;
}

/// Broken at spaces where it can be.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns);

}  // namespace whipcrack
