// Hearts, bombs, ropes and money; what he holds and wears; the compass.
#pragma once

#include "game/world/world.hpp"
#include "media/draw/canvas.hpp"

namespace whipcrack {

/// All that decides how they look.
struct Hud {
    struct Needle {
        Sprite sprite = Sprite::None;
        int x = 0;
        int y = 0;

        bool operator==(const Needle&) const = default;
    };

    int life = 0;
    int bombs = 0;
    int ropes = 0;
    int money = 0;
    int uncounted_money = 0;
    int arrows = 0;  ///< If he holds the bow.
    int kapala_image = 0;
    decltype(Run::gear) gear;
    bool udjat_eye_shut = false;
    Sprite held = Sprite::None;
    int held_image = 0;
    Needle compass;

    bool operator==(const Hud&) const = default;
};

Hud hud_of(const World& world);
void draw_hud(Canvas& canvas, const Hud& hud);

}  // namespace whipcrack
