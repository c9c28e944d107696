// Hearts, bombs, ropes and money; what he holds and wears; the compass.
#include "game/items/catalogue.hpp"
#include "media/draw/parts.hpp"

namespace whipcrack {
namespace {

struct Icon {
    Gear gear;
    Sprite sprite;
};

constexpr auto icons = std::to_array<Icon>({
    {Gear::UdjatEye, Sprite::UdjatEyeIcon},
    {Gear::Ankh, Sprite::AnkhIcon},
    {Gear::Hedjet, Sprite::CrownIcon},
    {Gear::Kapala, Sprite::KapalaIcon},
    {Gear::Spectacles, Sprite::SpectaclesIcon},
    {Gear::Gloves, Sprite::GlovesIcon},
    {Gear::Mitt, Sprite::MittIcon},
    {Gear::SpringShoes, Sprite::SpringShoesIcon},
    {Gear::SpikeShoes, Sprite::SpikeShoesIcon},
    {Gear::Cape, Sprite::CapeIcon},
    {Gear::Jetpack, Sprite::JetpackIcon},
    {Gear::Compass, Sprite::CompassIcon},
    {Gear::Parachute, Sprite::ParachuteIcon},
});

/// It shrinks to make room for a message.
void draw_compass(Canvas& canvas, const World& world, int image) {
    const int x = world.level.exit_x - world.view.x;
    const int y = world.level.exit_y - world.view.y;
    const bool small = world.screens.message.frames > 0;
    const bool below = y > View::height;
    const auto point = [&](Sprite large_arrow, Sprite small_arrow) {
        canvas.sprite(small ? small_arrow : large_arrow, image, std::clamp(x, 0, View::width - 16),
                      below ? View::height - 16 : y);
    };
    if (x < 0)
        below ? point(Sprite::CompassLL, Sprite::CompassSmallLL) : point(Sprite::CompassLeft, Sprite::CompassSmallLeft);
    else if (x > View::width - 16)
        below ? point(Sprite::CompassLR, Sprite::CompassSmallLR)
              : point(Sprite::CompassRight, Sprite::CompassSmallRight);
    else if (below) point(Sprite::CompassDown, Sprite::CompassSmallDown);
}

void draw_belongings(Canvas& canvas, const World& world, int image) {
    const Run& run = world.run;
    const Kind favourite = world.player.favourite;
    canvas.sprite(Sprite::HoldItemIcon, image, 8, 24);
    if (find_stowable(favourite) != nullptr)
        canvas.sprite(favourite == Kind::Bow ? Sprite::BowDisp : picture_of_item(favourite), image, 16, 32);
    int x = 28;
    for (const Icon& icon : icons) {
        if (!run.has(icon.gear)) continue;
        const bool blinking = icon.gear == Gear::UdjatEye && world.level.udjat_eye_shut;
        canvas.sprite(blinking ? Sprite::UdjatEyeIcon2 : icon.sprite,
                      icon.gear == Gear::Kapala ? (run.blood_in_kapala + 1) / 2 : image, x, 24);
        x += 20;
    }
    for (int arrow = 0; favourite == Kind::Bow && arrow < run.arrows && x < View::width; ++arrow, x += 4)
        canvas.sprite(Sprite::ArrowIcon, image, x, 24);
}

}  // namespace

void draw_counter(Canvas& canvas, int x, Sprite icon, int image, int count) {
    canvas.sprite(icon, image, x, 8);
    canvas.text(Font::Large, x + 16, 8, Line("", count).view());
}

void draw_hud(Canvas& canvas, const World& world) {
    const Run& run = world.run;
    const Entity* clock = find_awake(world, Kind::Screen);
    const int image = clock != nullptr ? floored(clock->image) : 0;
    draw_counter(canvas, 8, Sprite::Heart, image, std::max(run.life, 0));
    draw_counter(canvas, 64, run.has(Gear::Paste) ? Sprite::StickyBombIcon : Sprite::BombIcon, image, run.bombs);
    draw_counter(canvas, 120, Sprite::RopeIcon, image, run.ropes);
    draw_counter(canvas, 176, Sprite::DollarSign, image, run.money);
    if (run.has(Gear::Compass)) draw_compass(canvas, world, image);
    draw_belongings(canvas, world, image);
    if (run.uncounted_money <= 0) return;
    const Line gain("+", run.uncounted_money);
    canvas.backing({175, 23, 176 + (letter_size * static_cast<int>(gain.view().size())), 24 + letter_size});
    canvas.text(Font::Small, 176, 24, gain.view(), colour::yellow);
}

}  // namespace whipcrack
