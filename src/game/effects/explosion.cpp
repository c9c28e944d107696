// An explosion acts on all that it touches, again on every frame.
#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/rope.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monster.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

struct Explosion : Entity {
    bool is_players = false;
};

void create_explosion(Play& play, Entity& blast) {
    blast.image_speed = 0.8_r;
    play.sound(Sound::Explosion);
    play.level.shake(5);
}

void hurl_creature(Play& play, const Entity& blast, Creature auto& creature) {
    creature.set_velocity(play.random.roll(4, 6) * (blast.x < creature.x ? 1 : -1), -6);
    creature.frames_burning = 50;
}

void blast_monster(Play& play, Explosion& blast, Monster& monster) {
    if (monster.kind == Kind::MagmaMan) {
        for (int count = 0; count < 2; ++count) {
            Entity& blob = play.spawn(Kind::Magma, monster.x + 8, monster.y - 4);
            blob.vy = -play.random.roll(1, 3);
        }
        play.destroy(monster);
    } else if (!monster.invincible) {
        monster.wound(30, blast.is_players);
        hurl_creature(play, blast, monster);
    }
}

void blast_damsel(Play& play, Entity& blast, Damsel& damsel) {
    if (damsel.invincible) return;
    damsel.hit_points -= 100;
    hurl_creature(play, blast, damsel);
    damsel.doing = Damsel::Thrown;
}

void blast_item(Play& play, Explosion& blast, Item& item) {
    item.is_players = item.is_players || blast.is_players;
    const int away = item.x < blast.x ? -1 : 1;
    if (item.kind == Kind::Arrow || item.kind == Kind::FishBone || item.kind == Kind::Jar || item.kind == Kind::Skull) {
        play.destroy(item);
    } else if (Bomb* const bomb = if_a<Bomb>(item)) {
        shorten_fuse(*bomb, play.random.roll(4, 8));
        bomb->host = {};
        if (item.y < blast.y) item.vy = -play.random.roll(2, 4);
        item.vx = play.random.roll(2, 4) * away;
    } else if (!is_unrolling(item)) {
        item.vy += item.y < blast.y ? -6 : 6;
        item.vx += play.random.roll(4, 6) * away;
    }
    slip_from_hands(play, item);
}

void blast_boulder(Play& play, Entity& /*blast*/, Entity& boulder) {
    const auto somewhere = [&] { return play.random.around(boulder.x, boulder.y, 15); };
    for (int piece = 0; piece < 3; ++piece) {
        play.spawn(Kind::Rubble, somewhere()).show(Sprite::RubbleTan);
        if (play.random.one_in(3)) play.spawn(Kind::Rock, somewhere());
    }
    for (int piece = 0; piece < 6; ++piece) play.spawn(Kind::RubbleSmall, somewhere()).show(Sprite::RubbleTanSmall);
    play.destroy(boulder);
}

void blast_solid(Play& play, Entity& blast, Body& solid) {
    // quirk(unseen-blast): the view matters only outside levels.
    if (!play.world.in_level() && !play.view.sees(blast, 16, 16)) return;
    play.remove_fringe(solid.x + 1, solid.y - 1);
    play.remove_fringe(solid.x + 1, solid.y - 1);
    play.remove_fringe(solid.x + 1, solid.y + 16);
    if (!solid.invincible) play.destroy(solid);
    remove_unsupported_spikes(play);
}

}  // namespace

void set_off_blast(Play& play, Real x, Real y, bool is_players) {
    play.spawn<Explosion>(Kind::Explosion, x, y).is_players = is_players;
}

const Behaviour behaviour::explosion = Rules<Explosion>{
    .create = rule<create_explosion>,
    .meetings = {{{Kind::Solid, rule<blast_solid>},
                  {Kind::Boulder, rule<blast_boulder>},
                  {Kind::Monster, rule<blast_monster>},
                  {Kind::Damsel, rule<blast_damsel>},
                  {Kind::Item, rule<blast_item>},
                  {Kind::BarrierEmitter, rule<destroy_other>},
                  {Kind::Web, rule<destroy_other>}}},
    .animation_end = rule<vanish>,
};

}  // namespace whipcrack
