#include "content/art/operations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "content/art/paint.hpp"
#include "content/png.hpp"

namespace whipcrack {
namespace {

constexpr int side = picture_side_limit;

void turn(Picture& picture, Words& words) {
    const int degrees = words.integer("degrees", 90, 270);
    if (degrees % 90 != 0) words.line().fail("a turn is 90, 180 or 270");
    for (int done = 0; done < degrees; done += 90) picture = painting::turned_clockwise(picture);
}

void crop(Picture& picture, Words& words) {
    const int left = words.integer("X", -side, side);
    const int top = words.integer("Y", -side, side);
    const int width = words.integer("a width", 1, side);
    const int height = words.integer("a height", 1, side);
    picture = painting::cropped(picture, left, top, width, height);
}

void tile(Picture& picture, Words& words) {
    const int width = words.integer("a width", 1, side);
    const int height = words.integer("a height", 1, side);
    picture = painting::tiled(picture, width, height);
}

void swap_colours(Picture& picture, Words& words, const Palette& palette) {
    const std::string_view from = words.word("the colours to replace");
    const std::string_view to = words.word("the new colours");
    if (from.size() != to.size()) words.line().fail(fmt::format("'{}' and '{}' differ in length", from, to));
    const Picture before = picture;
    for (std::size_t pair = 0; pair < from.size(); ++pair) {
        const std::uint32_t old_colour = palette.colour(from[pair], words.line());
        const std::uint32_t new_colour = palette.colour(to[pair], words.line());
        for (std::size_t i = 0; i < before.pixels.size(); ++i) {
            if (before.pixels[i] == old_colour) picture.pixels[i] = new_colour;
        }
    }
}

void outline(Picture& picture, Words& words, const Palette& palette) {
    const std::string_view symbol = words.word("a colour");
    if (symbol.size() != 1) words.line().fail(fmt::format("expected one colour, but found '{}'", symbol));
    picture = painting::outlined(picture, palette.colour(symbol.front(), words.line()));
}

void scale(Picture& picture, Words& words) {
    picture = painting::scaled(picture, words.integer("a factor", 1, side / std::max(picture.width, picture.height)));
}

void place(ArtLayer& layer, Words& words) {
    layer.x = words.integer("X", -side, side);
    layer.y = words.integer("Y", -side, side);
    layer.placed = true;
}

}  // namespace

ArtLayer apply_operations(Picture picture, Words& words, const Palette& palette) {
    ArtLayer layer{.picture = std::move(picture)};
    while (!words.done() && words.peek() != "+" && words.peek() != "*") {
        const std::string_view name = words.word("an operation");
        if (name == "at") place(layer, words);
        else if (name == "mirror") layer.picture = painting::mirrored(layer.picture);
        else if (name == "flip") layer.picture = painting::flipped(layer.picture);
        else if (name == "turn") turn(layer.picture, words);
        else if (name == "crop") crop(layer.picture, words);
        else if (name == "swap") swap_colours(layer.picture, words, palette);
        else if (name == "shade") painting::shade(layer.picture, words.integer("a percentage", 0, 10000));
        else if (name == "fade") painting::fade(layer.picture, words.integer("a percentage", 0, 10000));
        else if (name == "tile") tile(layer.picture, words);
        else if (name == "scale") scale(layer.picture, words);
        else if (name == "outline") outline(layer.picture, words, palette);
        else words.line().fail(fmt::format("unknown operation '{}'", name));
    }
    return layer;
}

}  // namespace whipcrack
