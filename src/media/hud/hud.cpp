#include "media/hud/hud.hpp"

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
Hud::Needle needle_of_compass(const World& world) {
    using enum Sprite;
    const int x = world.level.exit_x - world.view.x;
    const int y = world.level.exit_y - world.view.y;
    const bool small = world.screens.message.frames > 0;
    const bool below = y > View::height;
    const auto point = [&](Sprite large_arrow, Sprite small_arrow) {
        return Hud::Needle{small ? small_arrow : large_arrow, std::clamp(x, 0, View::width - 16),
                           below ? View::height - 16 : y};
    };
    if (x < 0) return below ? point(CompassLL, CompassSmallLL) : point(CompassLeft, CompassSmallLeft);
    if (x > View::width - 16) return below ? point(CompassLR, CompassSmallLR) : point(CompassRight, CompassSmallRight);
    return below ? point(CompassDown, CompassSmallDown) : Hud::Needle{};
}

/// The screen's controller is the clock that it is animated by.
int image_of_held(const World& world, Sprite held) {
    const Entity* clock = held != Sprite::None && info(held).frames > 1 ? find_awake(world, Kind::Screen) : nullptr;
    return clock != nullptr ? floored(clock->image) : 0;
}

void draw_belongings(Canvas& canvas, const Hud& hud) {
    canvas.sprite(Sprite::HoldItemIcon, 0, 8, 24);
    canvas.sprite(hud.held, hud.held_image, 16, 32);
    int x = 28;
    for (const Icon& icon : icons) {
        if (!hud.gear[icon.gear]) continue;
        const bool blinking = icon.gear == Gear::UdjatEye && hud.udjat_eye_shut;
        canvas.sprite(blinking ? Sprite::UdjatEyeIcon2 : icon.sprite, icon.gear == Gear::Kapala ? hud.kapala_image : 0,
                      x, 24);
        x += 20;
    }
    for (int arrow = 0; arrow < hud.arrows && x < View::width; ++arrow, x += 4)
        canvas.sprite(Sprite::ArrowIcon, 0, x, 24);
}

}  // namespace

void draw_counter(Canvas& canvas, int x, Sprite icon, int count) {
    canvas.sprite(icon, 0, x, 8);
    canvas.text(Font::Large, x + 16, 8, Line("", count).view());
}

Hud hud_of(const World& world) {
    const Run& run = world.run;
    const Kind favourite = world.player.favourite;
    const Sprite held = favourite == Kind::Bow                                           ? Sprite::BowDisp
                        : favourite != Kind::None && find_stowable(favourite) != nullptr ? picture_of_item(favourite)
                                                                                         : Sprite::None;
    return {.life = std::max(run.life, 0),
            .bombs = run.bombs,
            .ropes = run.ropes,
            .money = run.money,
            .uncounted_money = run.uncounted_money,
            .arrows = favourite == Kind::Bow ? run.arrows : 0,
            .kapala_image = (run.blood_in_kapala + 1) / 2,
            .gear = run.gear,
            .udjat_eye_shut = world.level.udjat_eye_shut,
            .held = held,
            .held_image = image_of_held(world, held),
            .compass = run.has(Gear::Compass) ? needle_of_compass(world) : Hud::Needle{}};
}

void draw_hud(Canvas& canvas, const Hud& hud) {
    draw_counter(canvas, 8, Sprite::Heart, hud.life);
    draw_counter(canvas, 64, hud.gear[Gear::Paste] ? Sprite::StickyBombIcon : Sprite::BombIcon, hud.bombs);
    draw_counter(canvas, 120, Sprite::RopeIcon, hud.ropes);
    draw_counter(canvas, 176, Sprite::DollarSign, hud.money);
    canvas.sprite(hud.compass.sprite, 0, hud.compass.x, hud.compass.y);
    draw_belongings(canvas, hud);
    if (hud.uncounted_money <= 0) return;
    const Line gain("+", hud.uncounted_money);
    canvas.backing({175, 23, 176 + (letter_size * static_cast<int>(gain.view().size())), 24 + letter_size});
    canvas.text(Font::Small, 176, 24, gain.view(), colour::yellow);
}

}  // namespace whipcrack
