#include "game/levels/darkness.hpp"

#include "game/items/containers.hpp"

namespace whipcrack {
namespace {

struct Light {
    Kind kind;
    int dimness;  ///< It counts as so much further off.
};

constexpr auto lights = std::to_array<Light>({
    {Kind::Lava, 0},
    {Kind::Lamp, 0},
    {Kind::LampItem, 0},
    {Kind::FlareCrate, 0},
    {Kind::ShotgunBlastLeft, 0},
    {Kind::ShotgunBlastRight, 0},
    {Kind::TikiTorch, 48},
    {Kind::ArrowTrapLeftLit, 48},
    {Kind::ArrowTrapRightLit, 48},
    {Kind::SpearTrapLit, 48},
    {Kind::SmashTrapLit, 48},
});

}  // namespace

void look_for_light(Play& play, const Entity& hero) {
    if (!play.level.dark) return;
    Real least = Player::far_from_any_light;
    if (const Entity* blast = play.nearest(Kind::Explosion, hero.x, hero.y))
        least =
            gap_between(box_of(hero), box_of(*blast)) + ((blast->image <= 3 ? -blast->image : blast->image - 3) * 16);
    for (const Light& light : lights)
        if (const Entity* source = play.nearest(light.kind, hero.x, hero.y))
            least = at_most(least, gap_between(box_of(hero), box_of(*source)) + light.dimness);
    play.player.distance_to_light = least;
}

Real darkness_around_player(Play& play) {
    constexpr int reach_of_light = 160;
    Real distance = reach_of_light;
    if (play.run.has(Gear::Hedjet)) distance = 0;
    else if (const Entity* flare = play.nearest(Kind::Flare, play.hero().x, play.hero().y))
        distance = as<Flare>(*flare).distance_to_player;
    return at_most(at_most(distance, play.player.distance_to_light) / reach_of_light, 0.9_r);
}

}  // namespace whipcrack
