#include "game/items/ball_and_chain.hpp"

#include "game/core/behaviour.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

struct ChainLink : Entity {
    int quarters = 0;  ///< Of the way from the ball to the ankle.
};

void create_ball(Play& play, Item& ball) {
    create_item(play, ball);
    ball.gravity = 1;
}

void be_dragged(const Entity& hero, Item& ball) {
    if (abs(hero.x - ball.x) < 1) {
        ball.x = hero.x;
        ball.vx = 0;
        return;
    }
    const int towards = sign(facing_towards(hero.x, ball.x));
    if (hero.vx * towards > 0 && ball.y >= hero.y) ball.vx = hero.vx;
    else if (ball.vx * towards < 0) ball.vx *= -0.5_r;
    else if (ball.vx == 0) ball.vx = 2 * towards;
}

void step_ball(Play& play, Item& ball) {
    step_item(play, ball);
    const Entity& hero = play.hero();
    if (play.distance(ball, Kind::Hero) < chain_length) {
        if (ball.contacts.bottom) ball.vx = 0;
        return;
    }
    if (abs(hero.x - ball.x) >= chain_length || !ball.contacts.bottom) be_dragged(hero, ball);
    else ball.vx = abs(ball.vx * 0.5_r) < 0.5_r ? 0 : ball.vx * 0.5_r;
    if (ball.y - hero.y >= chain_length) ball.vy = 0;
}

void stretch(ChainLink& link, const Entity& ball, Point ankle) {
    link.move_to(ball.x + ((ankle.x - ball.x) / 4 * link.quarters), ball.y + ((ankle.y - ball.y) / 4 * link.quarters));
}

void step_link(Play& play, ChainLink& link) {
    if (const Entity* ball = play.first(Kind::Ball)) stretch(link, *ball, {play.hero().x, play.hero().y});
    else play.destroy(link);
}

void step_tally_ball(Play& play, Item& ball) {
    step_item(play, ball);
    const Entity* walker = play.first(Kind::Walker);
    if (walker != nullptr && play.distance(ball, Kind::Walker) >= chain_length) ball.x = walker->x - chain_length;
}

void step_tally_link(Play& play, ChainLink& link) {
    constexpr Point door{280, 184};
    const Entity* walker = play.first(Kind::Walker);
    if (const Entity* ball = play.first(Kind::TallyBall))
        stretch(link, *ball, walker != nullptr ? Point{walker->x, walker->y} : door);
}

}  // namespace

void shackle(Play& play, const Entity& wearer) {
    const bool in_tally = wearer.kind == Kind::Walker;
    play.spawn(in_tally ? Kind::TallyBall : Kind::Ball, wearer.x, in_tally ? wearer.y + 2 : wearer.y);
    for (int quarters = 1; quarters <= 4; ++quarters)
        play.spawn<ChainLink>(in_tally ? Kind::TallyChain : Kind::Chain, wearer.x, wearer.y).quarters = quarters;
}

void bring_ball_and_chain(Play& play) {
    for (const Kind kind : {Kind::Ball, Kind::Chain})
        for (Entity& part : play.each(kind)) part.move_to(play.hero().x, play.hero().y);
}

const Behaviour behaviour::ball = Rules<Item>{.create = rule<create_ball>, .step = rule<step_ball>};
const Behaviour behaviour::chain_link = Rules<ChainLink>{.step = rule<step_link>};
const Behaviour behaviour::tally_ball = Rules<Item>{.create = rule<create_ball>, .step = rule<step_tally_ball>};
const Behaviour behaviour::tally_chain_link = Rules<ChainLink>{.step = rule<step_tally_link>};

}  // namespace whipcrack
