#include "content/art/sheet.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "content/art/paint.hpp"

namespace whipcrack {
namespace {

constexpr int sheet_width = 1600;
constexpr int sheet_margin = 10;
constexpr int frame_gap = 3;
constexpr int label_height = 12;
constexpr std::uint32_t sheet_colour = 0xff403834;
constexpr std::uint32_t frame_colour = 0xff584c48;
constexpr std::uint32_t label_colour = 0xffffffff;

Picture label(std::string text) {
    struct Corner {
        float x, y, z;
        std::uint32_t colour;
    };
    std::vector<std::array<Corner, 4>> strokes(text.size() * 16);
    const int bytes = static_cast<int>(strokes.size() * sizeof(strokes.front()));
    strokes.resize(static_cast<std::size_t>(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(), bytes)));
    Picture picture = painting::filled(stb_easy_font_width(text.data()), label_height, 0);
    for (const auto& [from, unused, to, unused_too] : strokes) {
        const Picture stroke =
            painting::filled(static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y), label_colour);
        painting::draw(picture, stroke, static_cast<int>(from.x), static_cast<int>(from.y));
    }
    return picture;
}

/// Left to right, then on the next row.
Picture flow(const std::vector<Picture>& pictures, int gap) {
    std::vector<std::pair<int, int>> places;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    for (const Picture& picture : pictures) {
        if (x > 0 && x + picture.width > sheet_width) {
            x = 0;
            y = height + gap;
        }
        places.emplace_back(x, y);
        width = std::max(width, x + picture.width);
        height = std::max(height, y + picture.height);
        x += picture.width + gap;
    }
    Picture all = painting::filled(width, height, 0);
    for (std::size_t i = 0; i < pictures.size(); ++i)
        painting::draw(all, pictures[i], places[i].first, places[i].second);
    return all;
}

}  // namespace

Picture sheet_card(std::string_view name, const Frames& frames, int scale) {
    std::vector<Picture> enlarged;
    for (const Picture& frame : frames) {
        Picture backed = painting::filled(frame.width, frame.height, frame_colour);
        painting::draw(backed, frame, 0, 0);
        enlarged.push_back(painting::scaled(backed, scale));
    }
    const Picture title = label(std::string(name));
    const Picture body = flow(enlarged, frame_gap);
    Picture picture = painting::filled(std::max(title.width, body.width), label_height + body.height, 0);
    painting::draw(picture, title, 0, 0);
    painting::draw(picture, body, 0, label_height);
    return picture;
}

Picture sheet_of(const std::vector<Picture>& cards) {
    const Picture all = flow(cards, sheet_margin);
    Picture sheet = painting::filled(all.width + 2 * sheet_margin, all.height + 2 * sheet_margin, sheet_colour);
    painting::draw(sheet, all, sheet_margin, sheet_margin);
    return sheet;
}

Picture contact_sheet(const Pack& pack) {
    std::vector<Picture> cards;
    const auto add = [&](std::string_view name, const Picture& strip, int width, int height, int count) {
        Frames frames;
        for (int i = 0; i < count; ++i) frames.push_back(painting::cropped(strip, i * width, 0, width, height));
        cards.push_back(sheet_card(std::string(name) + (strip.pixels.empty() ? " (missing)" : ""), frames, 1));
    };
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        add(sprite.name, pack.sprites[i], sprite.width, sprite.height, sprite.frames);
    }
    for (std::size_t i = 0; i < background_count; ++i) {
        const auto& [name, width, height] = background_table[i];
        add(name, pack.backgrounds[i], width, height, 1);
    }
    return sheet_of(cards);
}

}  // namespace whipcrack
