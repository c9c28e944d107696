#include "game/items/bomb.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr Timer last_warning{0};
constexpr int slow_fuse_frames = 80;
constexpr int fast_fuse_frames = 40;

void step_bomb(Play& play, Bomb& bomb) {
    step_item(play, bomb);
    if (bomb.sprite == Sprite::BombArmed) bomb.depth = depth::before_hero;
    if (bomb.sticky) bomb.depth = depth::foreground;
    alarm_shopkeepers(play, bomb);
}

void ride_host(Play& play, Bomb& bomb) {
    if (const Entity* host = play.find(bomb.host)) bomb.move_to(host->x - bomb.offset.x, host->y - bomb.offset.y);
    else bomb.host = {};
}

}  // namespace

Bomb& unpack_bomb(Play& play, const Entity& hero) {
    --play.run.bombs;
    Bomb& bomb = play.spawn<Bomb>(Kind::Bomb, hero.x, hero.y);
    bomb.sticky = play.run.has(Gear::Paste);
    bomb.is_players = true;
    return bomb;
}

void lob_bomb(Play& play, const Entity& hero) {
    const Player& player = play.player;
    Bomb& bomb = unpack_bomb(play, hero);
    light_fuse(bomb);
    make_briefly_safe(bomb);
    bomb.set_velocity((8 * sign(player.facing)) + hero.vx, player.intent.down ? 3 : player.intent.up ? -9 : -3);
    if (player.intent.down && player.on_ground()) bomb.vx *= 0.1_r;
    play.sound(Sound::Throw);
}

void light_fuse(Bomb& bomb) {
    bomb.show(Sprite::BombArmed);
    bomb.image_speed = 0.2_r;
    bomb.armed = true;
    bomb.start_timer(last_warning, slow_fuse_frames);
}

int frames_to_blast(const Bomb& bomb) {
    if (bomb.frames_left(detonation) > 0) return bomb.frames_left(detonation);
    return bomb.frames_left(last_warning) + fast_fuse_frames;
}

void shorten_fuse(Bomb& bomb, int frames) {
    bomb.show(Sprite::BombArmed);
    bomb.image_speed = 1;
    bomb.start_timer(detonation, frames);
}

/// quirk(one-bomb-for-all): it offends all who are awake, and not only the nearest.
void alarm_shopkeepers(Play& play, const Charge& charge) {
    if (charge.armed && play.level.plan.shop_at(charge.x, charge.y) && play.distance(charge, Kind::Shopkeeper) < 96)
        anger_all_shopkeepers(play, Offence::Bombing);
}

void stick_to_creature(Play& play, Bomb& bomb) {
    if (bomb.host) return;
    const bool hits_monster = play.near(Kind::Monster, bomb, 2) != nullptr;
    const Entity* host = hits_monster ? play.nearest(Kind::Monster, bomb.x, bomb.y) : play.near(Kind::Damsel, bomb, 2);
    if (host == nullptr) return;
    bomb.host = host->ref();
    bomb.offset = {host->x - bomb.x, host->y - bomb.y};
}

void detonate(Play& play, Item& charge) {
    explode(play, charge.x, charge.y, charge.is_players);
    if (charge.held) lose_grip(play);
    play.destroy(charge);
}

const Behaviour behaviour::bomb = Rules<Bomb>{
    .destroy = rule<do_nothing>,
    .timers = {{{last_warning, [](Play&, Bomb& lit) { shorten_fuse(lit, fast_fuse_frames); }},
                {detonation, rule<detonate>}}},
    .step = rule<step_bomb>,
    .end_step = rule<ride_host>,
};

}  // namespace whipcrack
