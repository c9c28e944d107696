#include "game/items/bomb.hpp"

#include "game/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/player/hands.hpp"
#include "game/player/throwing.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr Timer last_warning{0};
constexpr int slow_fuse_frames = 80;
constexpr int fast_fuse_frames = 40;

void create_bomb(Play& play, Actor& bomb) {
    create_item(play, bomb);
    bomb.own = own::Bomb{};
}

void step_bomb(Play& play, Actor& bomb) {
    step_item(play, bomb);
    if (bomb.sprite == Sprite::BombArmed) bomb.depth = 49;
    if (bomb.sticky) bomb.depth = 1;
    alarm_shopkeepers(play, bomb);
}

void ride_host(Play& play, Actor& bomb) {
    auto& paste = bomb.as<own::Bomb>();
    if (const Actor* host = play.find(paste.host)) bomb.move_to(host->x - paste.offset.x, host->y - paste.offset.y);
    else paste.host = {};
}

}  // namespace

Actor& unpack_bomb(Play& play, const Actor& hero) {
    --play.run.bombs;
    Actor& bomb = play.spawn(Kind::Bomb, hero.x, hero.y);
    bomb.sticky = play.run.has(Gear::Paste);
    return bomb;
}

void lob_bomb(Play& play, const Actor& hero) {
    const Player& player = play.player;
    Actor& bomb = unpack_bomb(play, hero);
    light_fuse(bomb);
    make_briefly_safe(bomb);
    bomb.set_velocity((8 * sign(player.facing)) + hero.vx, player.intent.down ? 3 : player.intent.up ? -9 : -3);
    if (player.intent.down && player.on_ground()) bomb.vx *= 0.1_r;
    play.sound(Sound::Throw);
}

void light_fuse(Actor& bomb) {
    bomb.show(Sprite::BombArmed);
    bomb.image_speed = 0.2_r;
    bomb.armed = true;
    bomb.start_timer(last_warning, slow_fuse_frames);
}

void shorten_fuse(Actor& bomb, int frames) {
    bomb.show(Sprite::BombArmed);
    bomb.image_speed = 1;
    bomb.start_timer(detonation, frames);
}

void alarm_shopkeepers(Play& play, const Actor& charge) {
    if (charge.armed && play.level.plan.shop_at(charge.x, charge.y) && play.distance(charge, Kind::Shopkeeper) < 96)
        anger_all_shopkeepers(play, Offence::Bombing);
}

void stick_to_creature(Play& play, Actor& bomb) {
    auto& paste = bomb.as<own::Bomb>();
    if (paste.host) return;
    const bool hits_monster = play.near(Kind::Enemy, bomb, 2) != nullptr;
    const Actor* host = hits_monster ? play.nearest(Kind::Enemy, bomb.x, bomb.y) : play.near(Kind::Damsel, bomb, 2);
    if (host != nullptr) paste = {host->ref(), {host->x - bomb.x, host->y - bomb.y}};
}

void detonate(Play& play, Actor& charge) {
    explode(play, charge.x, charge.y);
    if (charge.held) lose_grip(play);
    play.destroy(charge);
}

const Behaviour behaviour::bomb{
    .create = create_bomb,
    .destroy = do_nothing,
    .timers = {{{last_warning, [](Play&, Actor& lit) { shorten_fuse(lit, fast_fuse_frames); }},
                {detonation, detonate}}},
    .step = step_bomb,
    .end_step = ride_host,
};

}  // namespace whipcrack
