// Blood, flames and bones, which bounce about for a while.
#include "game/effects/debris.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

constexpr Timer leave_trail{0};
constexpr Timer start_bouncing{1};
constexpr Timer blood_settles{2};

/// Blood and flames end sooner once they fall fast or land.
void step_droplet(Play& play, Debris& droplet) {
    step_debris(play, droplet);
    if (droplet.vy > 6) play.destroy(droplet);
    if (droplet.life > 20 && on_floor(play, droplet)) droplet.life = 20;
}

void trail(Play& play, Debris& droplet, Kind kind, int frames_to_next) {
    if (play.count(kind) < 12) play.spawn(kind, droplet.x, droplet.y);
    droplet.start_timer(leave_trail, frames_to_next);
}

void create_blood(Play& play, Blood& drop) {
    create_debris(play, drop);
    drop.bounces = false;
    drop.start_timer(leave_trail, 1);
    drop.start_timer(start_bouncing, 1);
    drop.start_timer(blood_settles, 5);
}

void trail_blood(Play& play, Blood& drop) {
    if (play.world.settings.high_detail) trail(play, drop, Kind::BloodTrail, 4);
}

void create_flame(Play& play, Debris& flame) {
    create_debris(play, flame);
    flame.start_timer(leave_trail, 2);
}

void smoke(Play& play, Entity& flame) { play.spawn(Kind::SmokePuff, flame.x, flame.y); }

void step_bone(Play& play, Debris& bone) {
    step_debris(play, bone);
    if (on_floor(play, bone)) bone.show(Sprite::SmokePuff);
}

void end_bone_animation(Play& play, Debris& bone) {
    if (bone.sprite == Sprite::SmokePuff) play.destroy(bone);
}

}  // namespace

void create_debris(Play& play, Debris& piece) {
    piece.bounds = {-4, -4, 4, 4};
    if (play.count(Kind::Debris) > 32) play.destroy(piece);
    piece.image_speed = 0.3_r;
    scatter_upwards(play, piece);
}

void step_debris(Play& play, Debris& piece) {
    if (play.view.has_lost(piece, 4)) play.destroy(piece);
    if (piece.life > 0) --piece.life;
    else play.destroy(piece);
    move(play, piece);
    if (play.at(Kind::Lava, piece.x, piece.y - 4) != nullptr) play.destroy(piece);
    if (!piece.bounces) return;
    if (piece.vy < 6) piece.vy += piece.gravity;
    if (piece.vy < 0 && under_ceiling(play, piece)) bounce_off_ceiling(piece);
    if (against_a_wall(play, piece)) bounce_off_wall(piece);
    if (on_floor(play, piece)) bounce_off_floor(piece);
}

void douse(Play& play, Entity& flame, Body& /*water*/) {
    smoke(play, flame);
    play.destroy(flame);
}

const Behaviour behaviour::debris = Rules<Debris>{};

const Behaviour behaviour::blood = Rules<Blood>{
    .create = rule<create_blood>,
    .timers = {{{leave_trail, rule<trail_blood>},
                {start_bouncing, [](Play&, Blood& drop) { drop.bounces = true; }},
                {blood_settles, [](Play&, Blood& drop) { drop.can_be_drunk = true; }}}},
    .step = rule<step_droplet>,
};

const Behaviour behaviour::flame = Rules<Debris>{
    .create = rule<create_flame>,
    .destroy = rule<smoke>,
    .timers = {{{leave_trail, [](Play& play, Debris& droplet) { trail(play, droplet, Kind::FlameTrail, 2); }}}},
    .step = rule<step_droplet>,
    .meetings = {{{Kind::Water, rule<douse>}}},
};

const Behaviour behaviour::bone =
    Rules<Debris>{.create = rule<create_debris>, .step = rule<step_bone>, .animation_end = rule<end_bone_animation>};

}  // namespace whipcrack
