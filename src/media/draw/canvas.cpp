#include "media/draw/canvas.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>

#include "engine/store/cells.hpp"
#include "engine/store/geometry.hpp"
#include "media/draw/glyphs.hpp"
#include "media/draw/letters.hpp"
#include "media/draw/paint_row.hpp"
#include "media/small/small_screen.hpp"

namespace whipcrack {
namespace {

[[gnu::noinline]] Colour mixed(Colour under, Colour over, double opacity) {
    Colour mix = colour::black;
    for (const int shift : {0, 8, 16}) {
        const auto from = static_cast<int>((under >> shift) & 255);
        const auto to = static_cast<int>((over >> shift) & 255);
        mix |= static_cast<Colour>(rounded(from + ((to - from) * opacity))) << shift;
    }
    return mix;
}

[[gnu::always_inline]] inline void paint(Colour& target, Colour pixel, const Ink& ink) {
    const Colour alpha = pixel >> 24;
    if (alpha == 0) return;
    if (ink.tint != colour::white) pixel = multiplied(pixel, ink.tint);
    target = alpha == 255 && ink.opacity >= 1 ? pixel
                                              : mixed(target, pixel, std::clamp(alpha / 255.0 * ink.opacity, 0.0, 1.0));
}

const Colour* pixel_at(const Picture& picture, int x, int y) {
    return picture.pixels.data() + (static_cast<std::ptrdiff_t>(y) * picture.width) + x;
}

/// A picture, as a small screen can paint nothing else.
const Picture backing_tile{16, 16, std::vector<Colour>(std::size_t{16} * 16, 0xE0000000)};

}  // namespace

bool is_opaque(const Picture& picture, int width, int height) {
    Colour shared = colour::black;
    for (int y = 0; y < height; ++y)
        for (const Colour pixel : std::span(pixel_at(picture, 0, y), static_cast<std::size_t>(width))) shared &= pixel;
    return shared == colour::black;
}

Canvas::Canvas(const Pack& pack, SmallScreen& screen) : pack_(&pack), screen_(&screen.full_size()), small_(&screen) {}

void Canvas::fill(Colour colour) {
    if (small_ != nullptr) return small_->fill(colour);
    std::fill_n(row(0), screen_->width, colour | colour::black);
    for (int y = 1; y < screen_->height; ++y) std::copy_n(row(0), screen_->width, row(y));
}

void Canvas::dim(double opacity) {
    std::array<Colour, 256> dimmed{};
    for (Colour level = 0; Colour & to : dimmed) to = mixed(level++, colour::black, opacity) & 255;
    for (Colour& pixel : screen_->pixels)
        pixel = colour::black | dimmed[pixel & 255] | (dimmed[(pixel >> 8) & 255] << 8) |
                (dimmed[(pixel >> 16) & 255] << 16);
}

void Canvas::backing(const Box& box) {
    for (int y = box.top; y <= box.bottom; y += backing_tile.height)
        for (int x = box.left; x <= box.right; x += backing_tile.width)
            blit({&backing_tile, 0, 0, box.right + 1 - x, box.bottom + 1 - y}, x, y, {});
}

/// False unless it is the commonest case on a small screen.
[[gnu::always_inline]] inline bool Canvas::paints_small(Sprite sprite, int image, Real x, Real y, bool mirrored) {
    if (small_ == nullptr || !small_->is_small(sprite)) return false;
    small_->paint_sprite(sprite, image, TwoDoubles{x.raw(), y.raw()} - TwoDoubles{1.0 * view_x_, 1.0 * view_y_} - 0.5,
                         mirrored);
    return true;
}

void Canvas::sprite(Sprite sprite, int image, Real x, Real y) {
    if (!paints_small(sprite, image, x, y, false)) any_sprite(sprite, image, x, y, {});
}

void Canvas::sprite(Sprite sprite, int image, Real x, Real y, const Ink& ink) {
    if (!ink.keeps_colours() || !ink.is_upright() || !paints_small(sprite, image, x, y, ink.mirrored))
        any_sprite(sprite, image, x, y, ink);
}

[[gnu::noinline]] void Canvas::any_sprite(Sprite sprite, int image, Real x, Real y, const Ink& ink) {
    if (sprite == Sprite::None) return;
    const SpriteInfo& size = info(sprite);
    const Picture& strip = pack_->sprites[static_cast<std::size_t>(sprite)];
    if (strip.pixels.empty()) return small_ == nullptr ? outline(size, x, y) : void();
    blit({&strip, frame_of(size, image) * size.width, 0, size.width, size.height, size.origin_x, size.origin_y}, x, y,
         ink);
}

void Canvas::tile(Sprite sprite, int x, int y) {
    const Picture& strip = pack_->sprites[index_of(sprite)];
    if (strip.pixels.empty()) return this->sprite(sprite, 0, x, y);
    Cover& cover = covers_[index_of(sprite)];
    if (cover == Cover::Unknown) cover = is_opaque(strip, cell_size, cell_size) ? Cover::Whole : Cover::Partial;
    const int left = x - view_x_;
    const int top = y - view_y_;
    if (cover == Cover::Partial) return blit_upright({&strip, 0, 0, cell_size, cell_size}, left, top, {});
    const Box shown = intersection({left, top, left + cell_size - 1, top + cell_size - 1},
                                   {0, 0, screen_->width - 1, screen_->height - 1});
    const int width = shown.right + 1 - shown.left;
    if (width <= 0) return;
    const PixelRows rows{row(shown.top) + shown.left, screen_->width,
                         pixel_at(strip, shown.left - left, shown.top - top), strip.width,
                         shown.bottom + 1 - shown.top};
    if (width == cell_size)
        rows.each([](Colour* to, const Colour* from) { std::memcpy(to, from, cell_size * sizeof(Colour)); });
    else if (width == 1) rows.each([](Colour* to, const Colour* from) { *to = *from; });
    else paint_rows(rows, width, true);
}

void Canvas::layer(const Backdrop& layer, int room_width, int room_height) {
    if (layer.background == Background::None) return;
    const Picture& picture = pack_->backgrounds[static_cast<std::size_t>(layer.background)];
    if (picture.pixels.empty()) return;
    const auto first_in_view = [](int start, int view, int size, bool repeats) {
        return repeats && view > start ? start + ((view - start) / size * size) : start;
    };
    const int right = layer.repeat_x ? std::min(room_width, view_x_ + screen_->width) : layer.x + 1;
    const int bottom = layer.repeat_y ? std::min(room_height, view_y_ + screen_->height) : layer.y + 1;
    for (int y = first_in_view(layer.y, view_y_, picture.height, layer.repeat_y); y < bottom; y += picture.height)
        for (int x = first_in_view(layer.x, view_x_, picture.width, layer.repeat_x); x < right; x += picture.width)
            blit({&picture, 0, 0, picture.width, picture.height}, x, y, {});
}

void Canvas::fill_behind(const Backdrop& layer, Colour colour, int room_width, int room_height) {
    const bool covers_screen = layer.background != Background::None && layer.repeat_x && layer.repeat_y &&
                               layer.x <= view_x_ && layer.y <= view_y_ && view_x_ + screen_->width <= room_width &&
                               view_y_ + screen_->height <= room_height;
    const Picture* picture = covers_screen ? &pack_->backgrounds[static_cast<std::size_t>(layer.background)] : nullptr;
    if (picture == nullptr || picture->pixels.empty()) {
        fill(colour);
        return this->layer(layer, room_width, room_height);
    }
    if (small_ != nullptr)
        return small_->fill_and_tile(colour, *picture, (layer.x - view_x_) % picture->width,
                                     (layer.y - view_y_) % picture->height);
    // Each of the picture's rows is painted once, and repeated from there while it is in the cache.
    const int width = std::min(picture->width, screen_->width);
    const int first = (view_x_ - layer.x) % picture->width;
    const int before_seam = std::min(width, picture->width - first);
    const bool hides_colour = is_opaque(*picture, picture->width, picture->height);
    const auto put = [&](Colour* to, const Colour* from, int count) {
        if (hides_colour) std::copy_n(from, count, to);
        else paint_row(to, SourceRow<false>{from}, count);
    };
    for (int y = 0; y < std::min(picture->height, screen_->height); ++y) {
        const Colour* const from = pixel_at(*picture, 0, (view_y_ - layer.y + y) % picture->height);
        if (!hides_colour) std::fill_n(row(y), width, colour | colour::black);
        put(row(y), from + first, before_seam);
        put(row(y) + before_seam, from, width - before_seam);
        for (int done = width; done < screen_->width; done *= 2)
            std::copy_n(row(y), std::min(done, screen_->width - done), row(y) + done);
        for (int twin = y + picture->height; twin < screen_->height; twin += picture->height)
            std::copy_n(row(y), screen_->width, row(twin));
    }
}

void Canvas::decal(const Decal& decal) {
    if (decal.background == Background::None || decal.left < 0 || decal.top < 0) return;
    const Picture& picture = pack_->backgrounds[static_cast<std::size_t>(decal.background)];
    const Source source{&picture, decal.left, decal.top, std::min<int>(decal.width, picture.width - decal.left),
                        std::min<int>(decal.height, picture.height - decal.top)};
    const int left = decal.x - view_x_;
    const int top = decal.y - view_y_;
    if (small_ == nullptr) blit_upright(source, left, top, {});
    else if (source.width == cell_size && source.height == cell_size) small_->paint_plain(source, left, top);
    else small_->paint(source, left, top, {});
}

int Canvas::headroom(Sprite sprite) const {
    const SpriteInfo& size = info(sprite);
    const Picture& strip = pack_->sprites[static_cast<std::size_t>(sprite)];
    if (strip.pixels.empty()) return 0;
    const auto is_clear = [](Colour pixel) { return pixel >> 24 == 0; };
    int y = size.box.top;
    while (y < size.height && std::all_of(pixel_at(strip, 0, y), pixel_at(strip, size.width, y), is_clear)) ++y;
    return y - size.box.top;
}

/// A tall letter loses a row: if it can, one that only repeats the row above.
void Canvas::short_letter(int glyph, int x, int y, Colour colour) {
    const Picture& strip = pack_->sprites[static_cast<std::size_t>(Sprite::FontSmall)];
    const int left = glyph * letter_size;
    const auto strokes = [&](int line) {
        unsigned bits = 0;
        for (const Colour pixel : std::span(pixel_at(strip, left, line), letter_size))
            bits = (2 * bits) + ((pixel & 0x80008000U) == 0x80008000U ? 1 : 0);  // Its shadow is dark.
        return bits;
    };
    if (strip.pixels.empty() || strokes(0) == 0 || strokes(6) == 0)
        return sprite(Sprite::FontSmall, glyph, x, y, {.tint = colour});
    int lost = 2;
    for (int line = 6; line > 0; --line)
        if (strokes(line) == strokes(line - 1)) lost = line;
    blit({&strip, left, 0, letter_size, lost}, x, y + 1, {.tint = colour});
    blit({&strip, left, lost + 1, letter_size, letter_size - lost - 1}, x, y + lost + 1, {.tint = colour});
}

void Canvas::text(Font font, int x, int y, std::string_view text, Colour colour) {
    const Sprite glyphs = font == Font::Large ? Sprite::Font : Sprite::FontSmall;
    const SpriteInfo& size = info(glyphs);
    const bool is_utf8 = letter_count(text) < text.size();
    for (; !text.empty(); x += size.width) {
        // Text with a fixed room may end in a part of a letter.
        if (is_utf8 && text.size() < 4 && (text.front() & 0x80) != 0 && size_of_letter(text) == 1) return;
        const char32_t letter = capital_of(take_letter(text));
        const int glyph = static_cast<int>(letter) - ' ';
        if (glyph > 0 && glyph < size.frames) {
            if (font == Font::Short) short_letter(glyph, x, y, colour);
            else sprite(glyphs, glyph, x + size.origin_x, y + size.origin_y, {.tint = colour});
        } else if (glyph > 0 && letter != U'\u00A0' && letter != U'\u3000' && small_ == nullptr) {
            const int scale = size.width / letter_size;
            const Picture drawn = picture_of_letter(letter, scale);
            blit({&drawn, 0, 0, drawn.width, drawn.height}, x, y - (scale * glyph_rise), {.tint = colour});
        }
    }
}

void Canvas::centred_text(int y, std::string_view text, Colour colour) {
    this->text(Font::Small, (screen_->width / 2) - (4 * static_cast<int>(letter_count(text))), y, text, colour);
}

/// A screen pixel shows whatever lies under its middle.
[[gnu::always_inline]] inline void Canvas::blit(Source source, Real x, Real y, const Ink& ink) {
    source.width = std::min(source.width, source.picture->width - source.left);
    source.height = std::min(source.height, source.picture->height - source.top);
    if (!ink.is_upright())
        return small_ != nullptr ? small_->paint_turned(source, (x - view_x_).raw(), (y - view_y_).raw(), ink.turn)
                                 : blit_turned(source, (x - view_x_).raw(), (y - view_y_).raw(), ink);
    const int left = ink.mirrored ? floored(x - view_x_ - 0.5_r) + source.origin_x - source.width + 1
                                  : ceiled(x - view_x_ - 0.5_r) - source.origin_x;
    const int top = ceiled(y - view_y_ - 0.5_r) - source.origin_y;
    if (small_ != nullptr) small_->paint(source, left, top, ink);
    else blit_upright(source, left, top, ink);
}

void Canvas::blit_upright(const Source& source, int left, int top, const Ink& ink) {
    const int first = std::max(0, -left);
    const int last = std::min(source.width, screen_->width - left);
    if (first >= last) return;
    const int first_line = std::max(0, -top);
    const int lines = std::min(source.height, screen_->height - top) - first_line;
    if (lines <= 0) return;
    const std::ptrdiff_t from_step = source.picture->width;
    const std::ptrdiff_t to_step = screen_->width;
    const Colour* const from = pixel_at(*source.picture, source.left, source.top + first_line);
    Colour* const to = row(top + first_line) + left + first;
    const auto each_line = [=](auto paint_line) {
        for (int line = 0; line < lines; ++line) paint_line(to + (line * to_step), from + (line * from_step));
    };
    if (!ink.keeps_colours())
        return each_line([&](Colour* shown, const Colour* pixels) {
            for (int column = first; column < last; ++column)
                paint(shown[column - first], pixels[ink.mirrored ? source.width - 1 - column : column], ink);
        });
    const int width = last - first;
    if (ink.mirrored)
        return each_line([=, start = source.width - 1 - first](Colour* shown, const Colour* pixels) {
            paint_row(shown, SourceRow<true>{pixels + start}, width);
        });
    const auto paint_lines = [&](auto columns) {
        each_line(
            [=](Colour* shown, const Colour* pixels) { paint_row(shown, SourceRow<false>{pixels + first}, columns); });
    };
    // Most of what is drawn is one cell wide, and a known width unrolls.
    if (width == cell_size) paint_lines(std::integral_constant<int, cell_size>{});
    else paint_lines(width);
}

void Canvas::blit_turned(const Source& source, double x, double y, const Ink& ink) {
    const int reach = source.width + source.height + std::abs(source.origin_x) + std::abs(source.origin_y);
    for (int line = std::max(0, rounded(y) - reach); line < std::min(screen_->height, rounded(y) + reach); ++line) {
        for (int column = std::max(0, rounded(x) - reach); column < std::min(screen_->width, rounded(x) + reach);
             ++column) {
            const double across = column + 0.5 - x;
            const double down = line + 0.5 - y;
            const int u = floored((across * ink.turn.cosine) - (down * ink.turn.sine) + source.origin_x);
            const int v = floored((across * ink.turn.sine) + (down * ink.turn.cosine) + source.origin_y);
            if (u >= 0 && v >= 0 && u < source.width && v < source.height)
                paint(row(line)[column], *pixel_at(*source.picture, source.left + u, source.top + v), ink);
        }
    }
}

void Canvas::outline(const SpriteInfo& sprite, Real x, Real y) {
    const int left = rounded(x) - view_x_ - sprite.origin_x;
    const int top = rounded(y) - view_y_ - sprite.origin_y;
    const Box box{left + sprite.box.left, top + sprite.box.top, left + sprite.box.right, top + sprite.box.bottom};
    for (int line = std::max(0, box.top); line <= std::min(screen_->height - 1, box.bottom); ++line)
        for (int column = std::max(0, box.left); column <= std::min(screen_->width - 1, box.right); ++column)
            if (line == box.top || line == box.bottom || column == box.left || column == box.right)
                row(line)[column] = rgb(255, 0, 255);
}

}  // namespace whipcrack
