#include "game/items/ball_and_chain.hpp"

#include "game/behaviour.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

void create_ball(Play& play, Actor& ball) {
    create_item(play, ball);
    ball.gravity = 1;
}

void be_dragged(const Actor& hero, Actor& ball) {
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

void step_ball(Play& play, Actor& ball) {
    step_item(play, ball);
    const Actor& hero = play.hero();
    if (play.distance(ball, Kind::Player1) < chain_length) {
        if (ball.contacts.bottom) ball.vx = 0;
        return;
    }
    if (abs(hero.x - ball.x) >= chain_length || !ball.contacts.bottom) be_dragged(hero, ball);
    else ball.vx = abs(ball.vx * 0.5_r) < 0.5_r ? 0 : ball.vx * 0.5_r;
    if (ball.y - hero.y >= chain_length) ball.vy = 0;
}

void stretch(Actor& link, const Actor& ball, Point ankle) {
    const int quarters = link.as<own::ChainLink>().quarters;
    link.move_to(ball.x + ((ankle.x - ball.x) / 4 * quarters), ball.y + ((ankle.y - ball.y) / 4 * quarters));
}

void step_link(Play& play, Actor& link) {
    if (const Actor* ball = play.first(Kind::Ball)) stretch(link, *ball, {play.hero().x, play.hero().y});
    else play.destroy(link);
}

void step_tally_ball(Play& play, Actor& ball) {
    step_item(play, ball);
    const Actor* walker = play.first(Kind::PDummy);
    if (walker != nullptr && play.distance(ball, Kind::PDummy) >= chain_length) ball.x = walker->x - chain_length;
}

void step_tally_link(Play& play, Actor& link) {
    constexpr Point door{280, 184};
    const Actor* walker = play.first(Kind::PDummy);
    if (const Actor* ball = play.first(Kind::Ball2))
        stretch(link, *ball, walker != nullptr ? Point{walker->x, walker->y} : door);
}

}  // namespace

void shackle(Play& play, const Actor& wearer) {
    const bool in_tally = wearer.kind == Kind::PDummy;
    play.spawn(in_tally ? Kind::Ball2 : Kind::Ball, wearer.x, in_tally ? wearer.y + 2 : wearer.y);
    for (int quarters = 1; quarters <= 4; ++quarters)
        play.spawn(in_tally ? Kind::Chain2 : Kind::Chain, wearer.x, wearer.y).own = own::ChainLink{quarters};
}

void bring_ball_and_chain(Play& play) {
    for (const Kind kind : {Kind::Ball, Kind::Chain})
        for (Actor& part : play.each(kind)) part.move_to(play.hero().x, play.hero().y);
}

const Behaviour behaviour::ball{.create = create_ball, .step = step_ball};
const Behaviour behaviour::chain_link{.step = step_link};
const Behaviour behaviour::tally_ball{.create = create_ball, .step = step_tally_ball};
const Behaviour behaviour::tally_chain_link{.step = step_tally_link};

}  // namespace whipcrack
