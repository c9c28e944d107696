// Words over play can be read, however bright the room behind them is.
#include "media/hud/placard.hpp"

#include "media/draw/render.hpp"
#include "shell/desk.hpp"

namespace whipcrack {
namespace {

int red_at(const Picture& picture, int x, int y) {
    return static_cast<int>(picture.pixels.at((y * picture.width) + x) & 255U);
}

class Placard : public Desk {
protected:
    /// In a pocket beside a sign, in a level of solid ice.
    void play_in_ice(const std::string& sign) {
        std::string level;
        for (int y = 0; y < 32; ++y) level += std::string(40, 'i').replace(18, 3, y == 16 ? "@IX" : "iii") + '\n';
        shell->open_file(scratch.write("my лёд.lvl", level + "Ирина\nICE\n4\n4\n4\nNONE\n2\n\n\n1\n" + sign));
    }
    static bool is_dark_along(const Picture& picture, int y, int reach) {
        for (int x = 160 - reach; x < 160 + reach; ++x)
            if (red_at(picture, x, y) > 64) return false;
        return true;
    }
};

TEST_F(Placard, ASignAndTheDeathTextHaveABacking) {
    shell->play({{.setup = setup_for_level(1, 1)}, RunPlan::Purpose::Practice});
    play_in_ice("Осторожно: тонкий лёд");
    tick(60);
    shell->say("");
    EXPECT_FALSE(is_dark_along(look(), 214, 80));
    key(key::right, 8);
    EXPECT_TRUE(is_dark_along(look("placard-sign"), 214, 80));
    key(key::escape, 2);
    look("placard-pause");
    key(key::f1, 2);
    tick(200);
    const Picture end = look("placard-death");
    for (const int y : {46, 78, 118}) EXPECT_TRUE(is_dark_along(end, y, 56)) << y;
}

TEST_F(Placard, ALongLineIsBrokenAndStaysOnTheScreen) {
    Picture picture{screen_width, screen_height,
                    std::vector<Colour>(std::size_t{screen_width} * screen_height, colour::white)};
    Canvas canvas(shell->pack(), picture);
    draw_placard(canvas, 216, {{"HOLD RIGHT SHIFT AND PAGE DOWN TO CRAWL ALONG FASTER"}, {"AND MIND THE GAP"}});
    // Three lines of eight pixels, with two between them and three around.
    EXPECT_FALSE(is_dark_along(picture, 205, 1));
    EXPECT_TRUE(is_dark_along(picture, 206, 156));
    EXPECT_TRUE(is_dark_along(picture, 239, 156));
}

}  // namespace
}  // namespace whipcrack
