// Drawing a pack's pictures onto the screen, in software.
#pragma once

#include <cstdint>
#include <string_view>

#include "content/pack.hpp"
#include "engine/math/box.hpp"
#include "engine/math/trig.hpp"

namespace whipcrack {

/// 0xAABBGGRR
using Colour = std::uint32_t;

constexpr Colour rgb(int red, int green, int blue) {
    return 0xFF000000U | static_cast<Colour>((blue << 16) | (green << 8) | red);
}

namespace colour {
inline constexpr Colour black = rgb(0, 0, 0);
inline constexpr Colour white = rgb(255, 255, 255);
inline constexpr Colour yellow = rgb(255, 255, 0);
}  // namespace colour

constexpr Colour multiplied(Colour a, Colour b, unsigned rounding = 0) {
    Colour product = a & 0xFF000000U;
    for (const int shift : {0, 8, 16})
        product |= (((((a >> shift) & 255) * ((b >> shift) & 255)) + rounding) / 255) << shift;
    return product;
}

struct Ink {
    bool mirrored = false;
    SineCosine turn = {};
    Colour tint = colour::white;
    double opacity = 1;

    [[nodiscard]] bool keeps_colours() const { return tint == colour::white && opacity >= 1; }
    [[nodiscard]] bool is_upright() const { return turn.sine == 0 && turn.cosine == 1; }
};

/// Whether all pixels of its top left are.
bool is_opaque(const Picture& picture, int width, int height);

/// Each has capitals, digits and the signs up to `@`. Short is Small at no more than six pixels high, for lines that
/// must be eight apart.
enum class Font : std::uint8_t { Small, Large, Short };

/// Of the small font, whose letters are square.
inline constexpr int letter_size = 8;

class SmallScreen;

class Canvas {
public:
    /// A part of a picture, and the point in it that is placed.
    struct Source {
        const Picture* picture = nullptr;
        int left = 0;
        int top = 0;
        int width = 0;
        int height = 0;
        int origin_x = 0;
        int origin_y = 0;
    };

    Canvas(const Pack& pack, Picture& screen) : pack_(&pack), screen_(&screen) {}
    /// Such a canvas can draw only fills, backings, sprites, layers, decals and text.
    Canvas(const Pack& pack, SmallScreen& screen);

    /// What is drawn from now on is given in a room whose view starts here.
    void look_from(int x, int y) {
        view_x_ = x;
        view_y_ = y;
    }

    void fill(Colour colour);
    void dim(double opacity);
    /// Darkens a box, so that text on it can be read whatever is behind.
    void backing(const Box& box);

    /// A picture that the pack lacks shows as the outline of its box.
    void sprite(Sprite sprite, int image, Real x, Real y);
    void sprite(Sprite sprite, int image, Real x, Real y, const Ink& ink);
    /// A quicker `sprite`, for the first image of one that is one cell large, at a whole pixel of the room.
    void tile(Sprite sprite, int x, int y);
    void layer(const Backdrop& layer, int room_width, int room_height);
    /// A quicker `fill` and then `layer`.
    void fill_behind(const Backdrop& layer, Colour colour, int room_width, int room_height);
    void decal(const Decal& decal);

    /// How many rows at the top of its box are clear in this pack's picture.
    [[nodiscard]] int headroom(Sprite sprite) const;

    /// UTF-8, shown in capitals. A small screen leaves out the letters that the pack's font lacks.
    void text(Font font, int x, int y, std::string_view text, Colour colour = colour::white);
    void centred_text(int y, std::string_view text, Colour colour = colour::white);

private:
    bool paints_small(Sprite sprite, int image, Real x, Real y, bool mirrored);
    void any_sprite(Sprite sprite, int image, Real x, Real y, const Ink& ink);
    void blit(Source source, Real x, Real y, const Ink& ink);
    void blit_upright(const Source& source, int left, int top, const Ink& ink);
    void blit_turned(const Source& source, double x, double y, const Ink& ink);
    void short_letter(int glyph, int x, int y, Colour colour);
    void outline(const SpriteInfo& sprite, Real x, Real y);
    [[nodiscard]] Colour* row(int y) const {
        return screen_->pixels.data() + (static_cast<std::ptrdiff_t>(y) * screen_->width);
    }

    const Pack* pack_;
    Picture* screen_;
    SmallScreen* small_ = nullptr;  ///< If there is one, it takes the pixels, and `screen_` is only a size.
    int view_x_ = 0;
    int view_y_ = 0;
    enum class Cover : std::uint8_t { Unknown, Whole, Partial };
    std::array<Cover, sprite_count> covers_{};  ///< Of the tiles drawn so far.
};

}  // namespace whipcrack
