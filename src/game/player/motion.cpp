// From a push to a new position.
#include "game/core/physics.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/items/handling.hpp"
#include "game/monsters/monkey.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

/// The share of his speed that he keeps each frame.
struct Glide {
    Real across;
    Real down = 1;
};

Real sprint(Player& player, Entity& hero) {
    hero.vx += player.intent.left ? -0.1_r : 0.1_r;
    player.top_speed = 6;
    return 0.98_r;
}

Real crawl(Play& play, Entity& hero) {
    Player& player = play.player;
    if (abs(hero.vx) >= 2) {
        if (play.world.settings.down_to_run && (player.intent.left || player.intent.right)) return sprint(player, hero);
        // quirk(left-slide): ducking at speed slides on to the right, but stops dead to the left.
        hero.vx *= 0.8_r;
        if (hero.vx < 0.5_r) hero.vx = 0;
    }
    player.top_speed = 3;
    hero.image_speed = 0.8_r;
    return 0.2_r;
}

Glide glide_unaided(Play& play, Entity& hero) {
    Player& player = play.player;
    if (player.stance == Stance::Climbing) return {0.6_r, 0.6_r};
    Glide glide{player.in_air() ? 0.8_r : 0.6_r};
    if (player.on_ground() && player.frames_run_held >= 10) glide.across = sprint(player, hero);
    else if (player.stance == Stance::Ducking) glide.across = crawl(play, hero);

    if (play.at(Kind::Web, hero.x, hero.y) != nullptr) {
        player.frames_falling = 0;
        return {0.2_r, 0.2_r};
    }
    if (!play.liquid_at(hero.x, hero.y)) {
        player.swimming = false;
        return glide;
    }
    set_cape_open(play, false);
    if (player.stance == Stance::Falling && hero.vy > 0) glide.down = 0.5_r;
    else if (play.liquid_at(hero.x, hero.y - 9)) glide.down = 0.9_r;
    return glide;
}

void mind_footing(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    const Intent& intent = player.intent;
    const bool leaning = (intent.left && around.walls.left) || (intent.right && around.walls.right);
    player.frames_pushing = player.stance == Stance::Running && leaning ? player.frames_pushing + 1 : 0;
    // quirk(unbridled-jump): with run held and no direction, nothing lowers the top speed that a level starts with.
    if (!intent.jump && !intent.down && !intent.running) player.top_speed = 3;

    const int ahead = sign(player.facing);
    if (player.stance == Stance::Ducking && abs(hero.vx) < 3 && intent.towards(player.facing) &&
        play.solid_at(hero.x, hero.y + 9) && !play.solid_at(hero.x + ahead, hero.y + 9)) {
        player.stance = Stance::Flipping;
        drop_held(play, ahead, -4);
        shake_off_monkeys(play, ahead);
    }
}

void dangle(Player& player, Entity& hero, const Entity& ball) {
    const Facing side = facing_towards(ball.x, hero.x);
    if (abs(ball.x - hero.x) < 1) {
        hero.x = ball.x;
    } else if (!player.intent.towards(opposite(side))) {
        if (hero.vx * sign(side) < 0) hero.vx *= -0.25_r;
        else if (hero.vx == 0) hero.vx += sign(side);
    }
    hero.vy = 0;
    player.frames_falling = 0;
}

void strain_at_chain(Play& play, Entity& hero) {
    constexpr int chain = chain_length;
    const Entity* ball = play.first(Kind::Ball);
    if (ball == nullptr || play.distance(hero, Kind::Ball) < chain) return;
    if ((hero.vx > 0 && hero.x - ball->x > chain) || (hero.vx < 0 && ball->x - hero.x > chain)) hero.vx = 0;
    if (hero.vy > 0 && hero.y - ball->y > chain) dangle(play.player, hero, *ball);
    if (hero.vy < 0 && ball->y - hero.y > chain) hero.vy = 0;
}

/// On the ground he moves as if up a slope: lifted five pixels, across, and down again. Whenever that leaves him
/// further off than he meant to go, he tries once more with a shorter stride.
void stride(Play& play, Entity& hero, const Surroundings& around) {
    const Point start{hero.x, hero.y};
    if (!around.walls.top)
        while (hero.y >= start.y - 4) hero.y -= 1;
    const Real lifted = hero.y;
    const Real lift = start.y - lifted;
    const Pixels meant = move_by(play, hero, hero.vx, hero.vy + lift);
    const Real gone = length(hero.x - start.x, hero.y - start.y);
    if (gone <= std::abs(meant.x)) return;
    hero.move_to(start.x, lifted);
    const Real share = std::abs(meant.x) / gone * 0.9_r;
    move_by(play, hero, rounded(meant.x * share), rounded((meant.y * share) + lift));
}

}  // namespace

void travel(Play& play, Entity& hero, const Surroundings& around) {
    Player& player = play.player;
    Glide glide = glide_unaided(play, hero);
    if (around.on_ice && player.stance != Stance::Ducking && !play.run.has(Gear::SpikeShoes)) glide = {0.98_r};
    if (player.on_ground()) mind_footing(play, hero, around);
    if (player.stance == Stance::Flipping) {
        hero.move_to(around.start.x, around.start.y);
        hero.set_velocity(0, 0);
        player.push_x = player.push_y = player.gravity = 0;
    }
    if (play.exists(Kind::Parachute) || cape_is_open(play)) glide.down = 0.5_r;
    player.frames_pushing = std::min(player.frames_pushing, 100);

    hero.vx = (hero.vx + limited(player.push_x, 9)) * glide.across;
    hero.vy = (hero.vy + limited(player.push_y, player.top_push_y)) * glide.down;
    player.push_x = player.push_y = 0;
    strain_at_chain(play, hero);
    hero.set_velocity(limited(hero.vx, player.top_speed), limited(hero.vy, 10));
    if (negligible(hero.vx)) hero.vx = 0;
    if (negligible(hero.vy)) hero.vy = 0;

    if (player.on_ground() && hero.vx != 0) stride(play, hero, around);
    else move(play, hero);
}

}  // namespace whipcrack
