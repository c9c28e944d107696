// The boulder rolls towards him, and ploughs through whatever is in its way.
#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {
namespace {

struct Boulder : MovingSolid {
    bool has_set_off = false;
};

void create_boulder(Play& /*play*/, Boulder& boulder) {
    boulder.bounds = {-14, -16, 14, 16};
    boulder.invincible = true;
}

void roll_on_floor(Play& play, Boulder& boulder) {
    boulder.set_velocity(boulder.vx * 0.99_r, boulder.vy > 3 ? -boulder.vy * 0.3_r : 0);
    if (!boulder.has_set_off && boulder.vx == 0) {
        boulder.vx = 4.5_r * sign(facing_towards(play.hero().x, boulder.x));
        boulder.has_set_off = true;
    }
    if (abs(boulder.vx) < 0.5_r) boulder.vx = 0;
}

void slip_into_gap(Play& play, Boulder& boulder) {
    const auto rests_on = [&](int from, int to) {
        return play.solid_within(boulder.x + from, boulder.y - 16, boulder.x + to, boulder.y + 16, &boulder);
    };
    ease_off_wall(boulder, {.left = rests_on(-16, -8), .right = rests_on(8, 16)});
}

/// quirk(double-speed-boulder): it has moved once already this frame, with all moving solids.
void step_boulder(Play& play, Boulder& boulder) {
    move(play, boulder);
    if (boulder.vy < 8) boulder.vy += 0.6_r;
    if ((boulder.x - 17 <= 16 && boulder.vx < 0) || (boulder.x + 17 >= 656 && boulder.vx > 0)) {
        boulder.x += boulder.vx < 0 ? 1 : -1;
        boulder.vx = -boulder.vx;
    }
    if (boulder.vy < 0 && under_ceiling(play, boulder)) bounce_off_ceiling(boulder);
    if (on_floor(play, boulder)) roll_on_floor(play, boulder);
    if (!play.solid_at(boulder.x, boulder.y + 16)) slip_into_gap(play, boulder);
    boulder.image_speed = abs(boulder.vx) / 5;
    boulder.show(boulder.vx < 0 ? Sprite::BoulderRotateL : boulder.vx > 0 ? Sprite::BoulderRotateR : Sprite::Boulder);
}

void crush(Play& play, Body& block) {
    play.remove_fringe(block.x, block.y - 16);
    if (Entity* const spikes =
            play.covering(Kind::Spikes, fine_area_between(block.x + 8, block.y - 1, block.x + 8, block.y - 1)))
        play.destroy(*spikes);
    play.destroy(block);
    play.sound(Sound::Crunch);
}

void plough(Play& play, Boulder& boulder, Body& solid) {
    if (solid.invincible || abs(boulder.vx) < 1) return bounce_off_wall(boulder);
    if (solid.y > boulder.y + 13) boulder.y -= 1;
    else crush(play, solid);
    boulder.vx += boulder.vx > 0 ? -0.1_r : 0.1_r;
    if (abs(boulder.vx) < 1) boulder.vx = 0;
}

}  // namespace

const Behaviour behaviour::boulder = Rules<Boulder>{
    .create = rule<create_boulder>, .step = rule<step_boulder>, .meetings = {{{Kind::Solid, rule<plough>}}}};

}  // namespace whipcrack
