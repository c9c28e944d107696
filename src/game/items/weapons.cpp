#include "game/items/weapons.hpp"

#include "game/behaviour.hpp"
#include "game/items/item.hpp"
#include "game/player/costume.hpp"
#include "game/player/swing.hpp"
#include "game/player/throwing.hpp"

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

void fire(Play& play, Actor& hero, const Gun& gun) {
    Player& player = play.player;
    const Real muzzle = hero.x + by_side(player.facing, gun.muzzle_left, gun.muzzle_right);
    flash_muzzle(play, player.facing, muzzle, hero.y + gun.flash_down);
    for (int count = 0; count < gun.shots; ++count) {
        Actor& shot = shoot(play, gun.shot, hero, player.facing, {muzzle, hero.y - 2});
        if (gun.shots > 1) shot.vy = play.random.wobble(1);
    }
    if (player.stance != Stance::Hanging && player.stance != Stance::Climbing)
        hero.set_velocity(hero.vx - (gun.recoil * sign(player.facing)), hero.vy - 1);
    player.frames_to_fire = gun.frames_to_reload;
}

void wave_sceptre(Play& play, const Actor& hero) {
    const int ahead = sign(play.player.facing);
    for (int count = 0; count < 3; ++count) {
        Actor& spark = play.spawn(Kind::PsychicCreateP, hero.x + (12 * ahead), hero.y + 4);
        spark.vx = play.random.roll(1, 3) * ahead;
        spark.vy = -play.random.below(2);
    }
    play.spawn(Kind::PsychicWaveP, hero.x + (12 * ahead), hero.y - 2).vx = 6 * ahead;
    play.sound(Sound::Psychic);
    play.player.frames_to_fire = 20;
}

void swing(Play& play, Actor& hero, Actor& blade) {
    const bool is_mattock = blade.kind == Kind::Mattock;
    if (play.player.swinging || (is_mattock && !play.player.on_ground())) return;
    hero.image_speed = is_mattock ? 0.2_r : 1;
    if (is_mattock) play.player.frames_to_jump = 20;
    blade.visible = false;
    start_swing(play, hero);
}

void step_pointing_item(Play& play, Actor& item) {
    step_item(play, item);
    if (!item.held) return;
    const Sides& sides = *std::ranges::find(pointing_items, item.kind, &Sides::kind);
    item.show(by_side(play.player.facing, sides.left, sides.right));
}

}  // namespace

void use_weapon(Play& play, Actor& hero, Actor& weapon) {
    const Player& player = play.player;
    const bool crouched = is_crouched(play.world);
    if (player.intent.down && crouched) return set_down_weapon(play, hero, weapon);
    if (weapon.kind == Kind::Teleporter || weapon.kind == Kind::Bow) {
        if (player.intent.down) return;
        return weapon.kind == Kind::Bow ? draw_bow(play) : teleport(play, hero);
    }
    if (crouched) return;
    if (weapon.kind == Kind::Machete || weapon.kind == Kind::Mattock) return swing(play, hero, weapon);
    if (player.frames_to_fire != 0) return;
    if (weapon.kind == Kind::Sceptre) wave_sceptre(play, hero);
    else fire(play, hero, *std::ranges::find(guns, weapon.kind, &Gun::kind));
}

Actor& shoot(Play& play, Kind shot, const Actor& shooter, Facing facing, Point from) {
    Actor& fired = play.spawn(shot, from);
    const Real speed = play.random.roll(6, 8) + (shooter.vx * sign(facing));
    fired.set_velocity(at_least(speed, 6) * sign(facing), 0);
    return fired;
}

void flash_muzzle(Play& play, Facing facing, Real x, Real y) {
    play.spawn(by_side(facing, Kind::ShotgunBlastLeft, Kind::ShotgunBlastRight), x, y);
    play.sound(Sound::Shotgun);
}

const Behaviour behaviour::pointing_item{.step = step_pointing_item};

}  // namespace whipcrack
