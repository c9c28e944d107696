#include "game/traps/web.hpp"

#include "game/core/behaviour.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

void step_web(Play& play, Web& web) {
    web.opacity = web.strength / 12;
    if (web.fading) web.strength -= 0.02_r;
    if (web.strength <= 1) play.destroy(web);
}

Rest rest_of_web(Play& /*play*/, const Web& web) {
    return rest_if(!web.fading && web.strength > 1 && web.opacity.raw() == (web.strength / 12).raw());
}

void snare(Play& /*play*/, Entity& /*web*/, Entity& caught) { caught.set_velocity(0, 0); }

void snare_monster(Play& play, Entity& web, Monster& monster) {
    if (monster.kind != Kind::Spider && monster.kind != Kind::GiantSpider) snare(play, web, monster);
    if (monster.kind == Kind::MagmaMan) play.destroy(web);
    if (monster.is(Kind::Shopkeeper) && monster.hit_points > 0) enrage(monster);
}

void snare_item(Play& play, Entity& web, Portable& item) {
    if (!item.held && item.kind != Kind::ThrownRope) snare(play, web, item);
}

void snare_rubble(Play& play, Entity& web, Entity& piece) {
    snare(play, web, piece);
    piece.image_speed = 0;
}

struct WebBall : Entity {
    int frames_to_spread = 0;

    void list(Fields& fields) const { fields.add("counter", frames_to_spread); }
};

void create_web_ball(Play& play, WebBall& ball) {
    ball.vy = -(play.random.below(3) + 1);
    ball.vx = play.random.roll(1, 3);
    if (play.random.one_in(2)) ball.vx = -ball.vx;
    ball.frames_to_spread = play.random.roll(20, 100);
}

void step_web_ball(Play& /*play*/, WebBall& ball) {
    ball.move_to(ball.x + ball.vx, ball.y + ball.vy);
    if (ball.vy < 6) ball.vy += 0.2_r;
    if (ball.frames_to_spread > 0) --ball.frames_to_spread;
    else ball.show(Sprite::WebCreate);
}

void splat(Play& /*play*/, WebBall& ball, Body& other) {
    if (other.kind == Kind::GiantSpider) return;
    ball.show(Sprite::WebCreate);
    ball.set_velocity(0, 0);
}

void finish_spreading(Play& play, WebBall& ball) {
    if (ball.sprite != Sprite::WebCreate) return;
    play.spawn<Web>(Kind::Web, ball.x - 8, ball.y - 8).fading = true;
    play.destroy(ball);
}

}  // namespace

const Behaviour behaviour::web = Rules<Web>{
    .step = rule<step_web>,
    .rest = rule<rest_of_web>,
    .meetings = {{{Kind::Monster, rule<snare_monster>},
                  {Kind::Item, rule<snare_item>},
                  {Kind::Treasure, rule<snare>},
                  {Kind::RubblePiece, rule<snare_rubble>},
                  {Kind::Slash, rule<vanish_on_meeting>},
                  {Kind::Laser, rule<vanish_on_meeting>},
                  {Kind::Water, rule<vanish_on_meeting>}}},
};

const Behaviour behaviour::web_ball = Rules<WebBall>{
    .create = rule<create_web_ball>,
    .step = rule<step_web_ball>,
    .outside_room = rule<vanish>,
    .meetings = {{{Kind::Monster, rule<splat>},
                  {Kind::Item, rule<splat>},
                  {Kind::Solid, rule<splat>},
                  {Kind::Water, rule<splat>},
                  {Kind::Web, rule<splat>}}},
    .animation_end = rule<finish_spreading>,
};

}  // namespace whipcrack
