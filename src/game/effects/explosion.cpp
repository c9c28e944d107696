// An explosion acts on all that it touches, again on every frame.
#include "game/behaviour.hpp"
#include "game/items/bomb.hpp"
#include "game/player/hands.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

void create_explosion(Play& play, Actor& blast) {
    blast.image_speed = 0.8_r;
    play.sound(Sound::Explosion);
    play.level.shake(5);
}

void hurl_creature(Play& play, const Actor& blast, Actor& creature, int damage) {
    creature.hit_points -= damage;
    creature.set_velocity(play.random.roll(4, 6) * (blast.x < creature.x ? 1 : -1), -6);
    creature.frames_burning = 50;
}

void blast_monster(Play& play, Actor& blast, Actor& monster) {
    if (monster.kind == Kind::MagmaMan) {
        for (int count = 0; count < 2; ++count) {
            Actor& blob = play.spawn(Kind::Magma, monster.x + 8, monster.y - 4);
            blob.vy = -play.random.roll(1, 3);
        }
        play.destroy(monster);
    } else if (!monster.invincible) {
        hurl_creature(play, blast, monster, 30);
    }
}

void blast_damsel(Play& play, Actor& blast, Actor& damsel) {
    if (damsel.invincible) return;
    hurl_creature(play, blast, damsel, 100);
    damsel.status = Status::Thrown;
}

void blast_item(Play& play, Actor& blast, Actor& item) {
    const int away = item.x < blast.x ? -1 : 1;
    if (item.kind == Kind::Arrow || item.kind == Kind::FishBone || item.kind == Kind::Jar || item.kind == Kind::Skull) {
        play.destroy(item);
    } else if (item.kind == Kind::Bomb) {
        shorten_fuse(item, play.random.roll(4, 8));
        item.as<own::Bomb>().host = {};
        if (item.y < blast.y) item.vy = -play.random.roll(2, 4);
        item.vx = play.random.roll(2, 4) * away;
    } else if (item.kind != Kind::RopeThrow || !item.as<own::Rope>().unrolling) {
        item.vy += item.y < blast.y ? -6 : 6;
        item.vx += play.random.roll(4, 6) * away;
    }
    slip_from_hands(play, item);
}

void blast_boulder(Play& play, Actor& /*blast*/, Actor& boulder) {
    const auto somewhere = [&] { return play.random.around(boulder.x, boulder.y, 15); };
    for (int piece = 0; piece < 3; ++piece) {
        play.spawn(Kind::Rubble, somewhere()).show(Sprite::RubbleTan);
        if (play.random.one_in(3)) play.spawn(Kind::Rock, somewhere());
    }
    for (int piece = 0; piece < 6; ++piece) play.spawn(Kind::RubbleSmall, somewhere()).show(Sprite::RubbleTanSmall);
    play.destroy(boulder);
}

void blast_solid(Play& play, Actor& blast, Body& solid) {
    if (!play.world.in_level() && !play.view.sees(blast, 16, 16)) return;
    play.remove_fringe(solid.x + 1, solid.y - 1);
    play.remove_fringe(solid.x + 1, solid.y - 1);
    play.remove_fringe(solid.x + 1, solid.y + 16);
    if (!solid.invincible) play.destroy(solid);
    remove_unsupported_spikes(play);
}

}  // namespace

const Behaviour behaviour::explosion{
    .create = create_explosion,
    .meetings = {{{Kind::Solid, blast_solid},
                  {Kind::Boulder, blast_boulder},
                  {Kind::Enemy, blast_monster},
                  {Kind::Damsel, blast_damsel},
                  {Kind::Item, blast_item},
                  {Kind::BarrierEmitter, destroy_other},
                  {Kind::Web, destroy_other}}},
    .animation_end = vanish,
};

}  // namespace whipcrack
