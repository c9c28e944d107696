#include "media/draw/overlays.hpp"

#include "game/monsters/creatures.hpp"
#include "game/world/key_names.hpp"
#include "media/draw/parts.hpp"

namespace whipcrack {
namespace {

Colour colour_of_box(const Entity& entity) {
    if (entity.kind == Kind::Hero) return rgb(80, 255, 80);
    if (entity.is(Kind::Monster) || entity.kind == Kind::Ghost) return rgb(255, 70, 70);
    if (entity.is(Kind::Whip) || entity.is(Kind::WindUp) || entity.kind == Kind::Explosion) return colour::yellow;
    if (entity.is(Kind::Item) || entity.is(Kind::Treasure)) return rgb(80, 200, 255);
    if (entity.is(Kind::MovingSolid) || entity.kind == Kind::Spikes || entity.kind == Kind::Spears ||
        entity.kind == Kind::Bullet)
        return rgb(255, 150, 40);
    return 0;
}

void outline(Picture& screen, const Box& box, Colour colour) {
    for (int y = std::max(box.top, 0); y <= std::min(box.bottom, screen.height - 1); ++y)
        for (int x = std::max(box.left, 0); x <= std::min(box.right, screen.width - 1); ++x)
            if (y == box.top || y == box.bottom || x == box.left || x == box.right)
                screen.pixels[(static_cast<std::size_t>(y) * static_cast<std::size_t>(screen.width)) +
                              static_cast<std::size_t>(x)] = colour;
}

void label(Canvas& canvas, int middle, int y, const Line& text, Colour colour) {
    const int x = middle - (letter_size * static_cast<int>(text.view().size()) / 2);
    for (const int shadow : {-1, 1}) canvas.text(Font::Small, x + shadow, y + 1, text.view(), colour::black);
    canvas.text(Font::Small, x, y, text.view(), colour);
}

void draw_keys(Canvas& canvas, const World& world, const Box& shown) {
    Line held;
    for (std::size_t action = 0; action < action_names.size(); ++action)
        if (world.buttons.down[world.keys[action]])
            held = Line(held.view(), held.empty() ? "" : " ", action_names[action]);
    label(canvas, (shown.left + shown.right) / 2, shown.bottom - letter_size - 2, held, colour::white);
}

}  // namespace

bool Overlays::turn_on(std::string_view name) {
    for (const auto& [known, flag] :
         {std::pair{"boxes", &boxes}, {"hp", &hit_points}, {"fall", &fall_steps}, {"keys", &keys}})
        if (name == known) return *flag = true;
    return false;
}

void draw_overlays(const World& world, const Pack& pack, const Overlays& overlays, const Box& shown, Picture& screen) {
    Canvas canvas(pack, screen);
    for (const Slot slot : world.entities.awake()) {
        const Entity& entity = world.entities[slot];
        if (!entity.active() || entity.sprite == Sprite::None) continue;
        const Box place = box_of(entity);
        const Box box{place.left - world.view.x, place.top - world.view.y, place.right - world.view.x,
                      place.bottom - world.view.y};
        const int middle = (box.left + box.right + 1) / 2;
        const bool is_hero = entity.kind == Kind::Hero;
        if (overlays.boxes && colour_of_box(entity) != 0) outline(screen, box, colour_of_box(entity));
        if (overlays.hit_points && (is_hero || flesh_of(entity) != nullptr))
            label(canvas, middle, box.top - letter_size - 2,
                  {"", std::max(is_hero ? world.run.life : hit_points_of(entity), 0)},
                  is_hero ? rgb(120, 255, 120) : rgb(255, 130, 130));
        if (overlays.fall_steps && is_hero && world.player.frames_falling > 0)
            label(canvas, box.right + 12, box.top + 4, {"", world.player.frames_falling}, colour::yellow);
    }
    if (overlays.keys) draw_keys(canvas, world, shown);
}

}  // namespace whipcrack
