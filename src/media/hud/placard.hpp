// Text over the room, on a backing that keeps it readable.
#pragma once

#include <initializer_list>

#include "media/draw/canvas.hpp"

namespace whipcrack {

struct PlacardLine {
    std::string_view text;  ///< An empty one takes no room.
    Colour colour = colour::white;
    Font font = Font::Small;
};

/// Centred lines on one backing, the first at `y`. One that is too long is broken, and all rise to stay on the screen.
void draw_placard(Canvas& canvas, int y, std::initializer_list<PlacardLine> lines);

}  // namespace whipcrack
