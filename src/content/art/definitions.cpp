// Turns each of the three kinds of definition into frames.
#include <fmt/format.h>

#include <algorithm>

#include "content/art/art.hpp"
#include "content/art/operations.hpp"
#include "content/art/paint.hpp"
#include "content/png.hpp"

namespace whipcrack {
namespace {

constexpr int most_repeats = 1000;

/// The header, from just after its names.
Words after_names(const TextLine& header, std::size_t name_count) {
    Words words(header);
    for (std::size_t i = 0; i <= name_count; ++i) words.word("a name");
    return words;
}

/// Adds one row of pixels to each frame from `first` on. A block's first row makes its frames.
void add_row(Frames& frames, std::size_t first, const TextLine& line, const Palette& palette) {
    const bool first_row = frames.size() == first;
    std::size_t index = first;
    for (Words words(line); !words.done(); ++index) {
        const std::string_view row = words.word("pixels");
        if (first_row) frames.push_back({frames.empty() ? static_cast<int>(row.size()) : frames.front().width, 0, {}});
        if (index == frames.size()) line.fail(fmt::format("more than the {} frame(s) above", frames.size() - first));
        Picture& frame = frames[index];
        if (std::ssize(row) != frame.width) {
            line.fail(fmt::format("frame {} is {} pixels wide here, not {}", index, row.size(), frame.width));
        }
        for (const char symbol : row) frame.pixels.push_back(palette.colour(symbol, line));
        ++frame.height;
    }
    if (index != frames.size()) line.fail(fmt::format("fewer than the {} frames above", frames.size() - first));
}

}  // namespace

Frames Art::compile(const Definition& definition) {
    if (definition.header.text.starts_with("derive")) return derived(definition);
    Frames frames = definition.header.text.starts_with("picture") ? drawn(definition) : composed(definition);
    if (frames.empty()) definition.header.fail("no frames follow");
    return frames;
}

Frames Art::drawn(const Definition& definition) const {
    after_names(definition.header, definition.names.size()).finish();
    Frames frames;
    std::size_t block_start = 0;
    const TextLine* block = &definition.header;
    const auto end_block = [&] {
        if (frames.empty() || frames.back().height == frames.front().height) return;
        block->fail(fmt::format("this block has {} rows, not {}", frames.back().height, frames.front().height));
    };
    for (const TextLine& line : definition.body) {
        if (line.text == "more") {
            end_block();
            block_start = frames.size();
            block = &line;
        } else {
            add_row(frames, block_start, line, palette_);
        }
    }
    end_block();
    return frames;
}

Frames Art::derived(const Definition& definition) {
    if (!definition.body.empty()) definition.body.front().fail("only a picture can have more");
    Words words = after_names(definition.header, definition.names.size());
    if (!words.accept("=")) definition.header.fail("expected '=' after the name");
    Frames frames;
    for (const Picture& frame : source(words)) {
        Words operations = words;
        ArtLayer layer = apply_operations(frame, operations, palette_);
        operations.finish();
        if (layer.placed) {
            const Shape own{layer.picture.width, layer.picture.height};
            const Shape shape = required_shape(definition.names.front()).value_or(own);
            layer.picture = painting::cropped(layer.picture, -layer.x, -layer.y, shape.width, shape.height);
        }
        frames.push_back(std::move(layer.picture));
    }
    return frames;
}

Frames Art::composed(const Definition& definition) {
    const TextLine& header = definition.header;
    std::optional<Shape> shape = required_shape(definition.names.front());
    if (Words words = after_names(header, definition.names.size()); !words.done()) {
        const std::string_view size = words.word("WxH");
        const std::size_t cross = size.find('x');
        if (cross == std::string_view::npos) header.fail(fmt::format("expected WxH, but found '{}'", size));
        shape = Shape{parse_integer(header, size.substr(0, cross), "a width", 1, picture_side_limit),
                      parse_integer(header, size.substr(cross + 1), "a height", 1, picture_side_limit)};
        words.finish();
    }

    Frames frames;
    for (const TextLine& line : definition.body) {
        Words words(line);
        std::vector<ArtLayer> layers;
        do {
            if (!words.accept("empty")) layers.push_back(apply_operations(source(words).front(), words, palette_));
        } while (words.accept("+"));
        const int count = words.accept("*") ? words.integer("a count", 1, most_repeats) : 1;
        words.finish();

        if (!shape && layers.empty()) line.fail("a part that starts with an empty frame needs its WxH");
        if (!shape) shape = Shape{layers.front().picture.width, layers.front().picture.height};
        Picture frame = painting::filled(shape->width, shape->height, 0);
        for (const ArtLayer& layer : layers) painting::draw(frame, layer.picture, layer.x, layer.y);
        frames.insert(frames.end(), static_cast<std::size_t>(count), frame);
    }
    return frames;
}

}  // namespace whipcrack
