#include "shell/welcome.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "game/key_names.hpp"
#include "media/render.hpp"

namespace whipcrack {
namespace {

// 0xAABBGGRR
constexpr std::uint32_t night = 0xff181014;
constexpr std::uint32_t white = 0xffffffff;
constexpr std::uint32_t gold = 0xff50d0ff;
constexpr std::uint32_t grey = 0xffb8b0b0;

struct Control {
    std::string key;
    std::string_view does;
};

std::vector<Control> controls(const KeyBindings& keys) {
    const auto name = [&](Action action) {
        return std::string(key_name(keys[static_cast<std::size_t>(action)]).view());
    };
    using enum Action;
    const bool arrows = std::equal(keys.begin(), keys.begin() + static_cast<int>(Jump), default_keys.begin());
    return {
        {arrows ? "ARROWS" : name(Up) + " " + name(Left) + " " + name(Down) + " " + name(Right),
         "WALK, CLIMB, DUCK, ENTER"},
        {name(Jump), "JUMP"},
        {name(Attack), "WHIP, THROW, USE"},
        {name(Down) + " " + name(Attack), "PICK UP, PUT DOWN"},
        {name(Run), "RUN"},
        {name(Bomb) + ", " + name(Rope), "BOMB, ROPE"},
        {name(Item) + ", " + name(Pay), "SWITCH ITEM, PAY"},
        {"ESC", "PAUSE, THEN F10 TO QUIT"},
        {"F4", "FULL SCREEN"},
    };
}

std::uint32_t tinted(std::uint32_t pixel, std::uint32_t tint) {
    std::uint32_t result = 0xff000000;
    for (const unsigned shift : {0U, 8U, 16U})
        result |= (pixel >> shift & 0xffU) * (tint >> shift & 0xffU) / 255 << shift;
    return result;
}

class Poster {
public:
    Poster(const Pack& pack, Picture& screen) : pack_(pack), screen_(screen) {}

    /// The frame must lie wholly on the screen.
    void draw(Sprite sprite, int frame, int left, int top, std::uint32_t tint = white) {
        const Picture& strip = pack_.sprites[static_cast<std::size_t>(sprite)];
        const int width = info(sprite).width;
        if ((frame + 1) * width > strip.width) return;
        for (int y = 0; y < strip.height; ++y) {
            for (int x = 0; x < width; ++x) {
                const std::uint32_t pixel = strip.pixels[index(strip, frame * width + x, y)];
                if (pixel >> 24U >= 0x80) screen_.pixels[index(screen_, left + x, top + y)] = tinted(pixel, tint);
            }
        }
    }

    void write(Sprite font, std::string_view text, int left, int top, std::uint32_t tint) {
        for (const char letter : text) {
            draw(font, letter - ' ', left, top, tint);
            left += info(font).width;
        }
    }

    void write_centred(Sprite font, std::string_view text, int top, std::uint32_t tint) {
        write(font, text, (screen_width - static_cast<int>(text.size()) * info(font).width) / 2, top, tint);
    }

private:
    static std::size_t index(const Picture& picture, int x, int y) {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(picture.width) + static_cast<std::size_t>(x);
    }

    const Pack& pack_;
    Picture& screen_;
};

}  // namespace

void draw_welcome(const Pack& pack, Picture& screen, const KeyBindings& keys) {
    screen.width = screen_width;
    screen.height = screen_height;
    screen.pixels.assign(std::size_t{screen_width} * screen_height, night);

    Poster poster(pack, screen);
    for (int x = 0; x < screen_width; x += 16) poster.draw(Sprite::CaveUp, 0, x, screen_height - 16);
    poster.draw(Sprite::SnakeLeft, 0, 32, screen_height - 32);
    poster.draw(Sprite::StandLeft, 0, screen_width - 48, screen_height - 32);

    poster.write_centred(Sprite::Font, "WHIPCRACK", 14, gold);
    poster.write_centred(Sprite::FontSmall, "A REMAKE OF SPELUNKY CLASSIC", 38, white);
    int top = 60;
    for (const auto& [key, does] : controls(keys)) {
        // Long names grow to the left, as far as the screen's edge.
        const std::string shown = key.substr(0, 12);
        poster.write(Sprite::FontSmall, shown, std::min(48, 104 - 8 * static_cast<int>(shown.size())), top, gold);
        poster.write(Sprite::FontSmall, does, 112, top, white);
        top += 11;
    }
    poster.write_centred(Sprite::FontSmall, "UNOFFICIAL AND NOT FOR SALE.", 168, grey);
    poster.write_centred(Sprite::FontSmall, "SPELUNKY IS BY DEREK YU AND MOSSMOUTH.", 179, grey);
    poster.write_centred(Sprite::FontSmall, "PRESS ANY KEY", 204, gold);
}

}  // namespace whipcrack
