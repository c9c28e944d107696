// Webs hold whatever touches them. Those that grow from a ball fade away.
#include "game/behaviour.hpp"

namespace whipcrack {
namespace {

void step_web(Play& play, Actor& web) {
    auto& state = web.as<own::Web>();
    state.opacity = state.strength / 12;
    if (state.fading) state.strength -= 0.02_r;
    if (state.strength <= 1) play.destroy(web);
}

void snare(Play& /*play*/, Actor& /*web*/, Actor& caught) { caught.set_velocity(0, 0); }

void snare_monster(Play& play, Actor& web, Actor& monster) {
    if (monster.kind != Kind::Spider && monster.kind != Kind::GiantSpider) snare(play, web, monster);
    if (monster.kind == Kind::MagmaMan) play.destroy(web);
    if (monster.is(Kind::Shopkeeper) && monster.hit_points > 0) monster.status = Status::Attacking;
}

void snare_item(Play& play, Actor& web, Actor& item) {
    if (!item.held && item.kind != Kind::RopeThrow) snare(play, web, item);
}

void snare_rubble(Play& play, Actor& web, Actor& piece) {
    snare(play, web, piece);
    piece.image_speed = 0;
}

void create_web_ball(Play& play, Actor& ball) {
    ball.vy = -(play.random.below(3) + 1);
    ball.vx = play.random.roll(1, 3);
    if (play.random.one_in(2)) ball.vx = -ball.vx;
    ball.counter = play.random.roll(20, 100);
}

void step_web_ball(Play& /*play*/, Actor& ball) {
    ball.move_to(ball.x + ball.vx, ball.y + ball.vy);
    if (ball.vy < 6) ball.vy += 0.2_r;
    if (ball.counter > 0) --ball.counter;
    else ball.show(Sprite::WebCreate);
}

void splat(Play& /*play*/, Actor& ball, Body& other) {
    if (other.kind == Kind::GiantSpider) return;
    ball.show(Sprite::WebCreate);
    ball.set_velocity(0, 0);
}

void finish_spreading(Play& play, Actor& ball) {
    if (ball.sprite != Sprite::WebCreate) return;
    play.spawn(Kind::Web, ball.x - 8, ball.y - 8).as<own::Web>().fading = true;
    play.destroy(ball);
}

}  // namespace

const Behaviour behaviour::web{
    .create = [](Play&, Actor& spun) { spun.own = own::Web{}; },
    .step = step_web,
    .meetings = {{{Kind::Enemy, snare_monster},
                  {Kind::Item, snare_item},
                  {Kind::Treasure, snare},
                  {Kind::RubblePiece, snare_rubble},
                  {Kind::Slash, vanish_on_meeting},
                  {Kind::Laser, vanish_on_meeting},
                  {Kind::Water, vanish_on_meeting}}},
};

const Behaviour behaviour::web_ball{
    .create = create_web_ball,
    .step = step_web_ball,
    .outside_room = vanish,
    .meetings =
        {{{Kind::Enemy, splat}, {Kind::Item, splat}, {Kind::Solid, splat}, {Kind::Water, splat}, {Kind::Web, splat}}},
    .animation_end = finish_spreading,
};

}  // namespace whipcrack
