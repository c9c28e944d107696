#include "game/items/weapons.hpp"

#include "game/core/behaviour.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

struct Gun {
    Kind kind;
    Kind shot;
    int shots;
    int muzzle_left;  ///< From his middle.
    int muzzle_right;
    int flash_down;
    int recoil;
    int frames_to_reload;
};

constexpr auto guns = std::to_array<Gun>({
    {Kind::Pistol, Kind::Bullet, 1, -9, 8, 1, 1, 20},
    {Kind::Shotgun, Kind::Bullet, shotgun_pellets, -9, 8, 1, 3, 40},
    {Kind::WebCannon, Kind::WebBall, 1, -12, 12, 0, 1, 20},
});

struct Sides {
    Kind kind;
    Sprite left;
    Sprite right;
};

constexpr auto pointing_items = std::to_array<Sides>({
    {Kind::Machete, Sprite::MacheteLeft, Sprite::MacheteRight},
    {Kind::Mattock, Sprite::MattockLeft, Sprite::MattockRight},
    {Kind::Pistol, Sprite::PistolLeft, Sprite::PistolRight},
    {Kind::Shotgun, Sprite::ShotgunLeft, Sprite::ShotgunRight},
    {Kind::WebCannon, Sprite::WebCannonL, Sprite::WebCannonR},
    {Kind::Sceptre, Sprite::SceptreLeft, Sprite::SceptreRight},
    {Kind::Key, Sprite::KeyLeft, Sprite::KeyRight},
});

void fire(Play& play, Entity& hero, const Gun& gun) {
    Player& player = play.player;
    const Real muzzle = hero.x + by_side(player.facing, gun.muzzle_left, gun.muzzle_right);
    flash_muzzle(play, player.facing, muzzle, hero.y + gun.flash_down);
    for (int count = 0; count < gun.shots; ++count) {
        Entity& shot = shoot(play, gun.shot, hero, player.facing, {muzzle, hero.y - 2});
        if (gun.shots > 1) shot.vy = play.random.wobble(1);
    }
    if (player.stance != Stance::Hanging && player.stance != Stance::Climbing)
        hero.set_velocity(hero.vx - (gun.recoil * sign(player.facing)), hero.vy - 1);
    player.frames_to_fire = gun.frames_to_reload;
}

void step_pointing_item(Play& play, Item& item) {
    step_item(play, item);
    if (!item.held) return;
    const Sides& sides = *std::ranges::find(pointing_items, item.kind, &Sides::kind);
    item.show(by_side(play.player.facing, sides.left, sides.right));
}

}  // namespace

void fire_gun(Play& play, Entity& hero, Kind gun) { fire(play, hero, *std::ranges::find(guns, gun, &Gun::kind)); }

void wave_sceptre(Play& play, const Entity& hero) {
    const int ahead = sign(play.player.facing);
    for (int count = 0; count < 3; ++count) {
        Entity& spark = play.spawn(Kind::SceptreSpark, hero.x + (12 * ahead), hero.y + 4);
        spark.vx = play.random.roll(1, 3) * ahead;
        spark.vy = -play.random.below(2);
    }
    play.spawn(Kind::SceptreWave, hero.x + (12 * ahead), hero.y - 2).vx = 6 * ahead;
    play.sound(Sound::Psychic);
    play.player.frames_to_fire = 20;
}

Entity& shoot(Play& play, Kind shot, const Entity& shooter, Facing facing, Point from) {
    Entity& fired = play.spawn(shot, from);
    const Real speed = play.random.roll(6, 8) + (shooter.vx * sign(facing));
    fired.set_velocity(at_least(speed, 6) * sign(facing), 0);
    return fired;
}

void flash_muzzle(Play& play, Facing facing, Real x, Real y) {
    play.spawn(by_side(facing, Kind::ShotgunBlastLeft, Kind::ShotgunBlastRight), x, y);
    play.sound(Sound::Shotgun);
}

const Behaviour behaviour::pointing_item = Rules<Item>{.step = rule<step_pointing_item>, .rest = rule<rest_of_item>};

}  // namespace whipcrack
