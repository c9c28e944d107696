// Blood, flames and bones, which bounce about for a while.
#include "game/effects/debris.hpp"

#include "game/behaviour.hpp"
#include "game/effects/effects.hpp"
#include "game/physics.hpp"

namespace whipcrack {
namespace {

constexpr Timer leave_trail{0};
constexpr Timer start_bouncing{1};
constexpr Timer blood_settles{2};

/// Blood and flames end sooner once they fall fast or land.
void step_droplet(Play& play, Actor& droplet) {
    step_debris(play, droplet);
    if (droplet.vy > 6) play.destroy(droplet);
    int& life = droplet.as<own::Debris>().life;
    if (life > 20 && on_floor(play, droplet)) life = 20;
}

void trail(Play& play, Actor& droplet, Kind kind, int frames_to_next) {
    if (play.count(kind) < 12) play.spawn(kind, droplet.x, droplet.y);
    droplet.start_timer(leave_trail, frames_to_next);
}

void create_blood(Play& play, Actor& drop) {
    create_debris(play, drop);
    drop.as<own::Debris>().bounces = false;
    drop.start_timer(leave_trail, 1);
    drop.start_timer(start_bouncing, 1);
    drop.start_timer(blood_settles, 5);
}

void trail_blood(Play& play, Actor& drop) {
    if (play.world.settings.high_detail) trail(play, drop, Kind::BloodTrail, 4);
}

void create_flame(Play& play, Actor& flame) {
    create_debris(play, flame);
    flame.start_timer(leave_trail, 2);
}

void smoke(Play& play, Actor& flame) { play.spawn(Kind::SmokePuff, flame.x, flame.y); }

void step_bone(Play& play, Actor& bone) {
    step_debris(play, bone);
    if (on_floor(play, bone)) bone.show(Sprite::SmokePuff);
}

void end_bone_animation(Play& play, Actor& bone) {
    if (bone.sprite == Sprite::SmokePuff) play.destroy(bone);
}

}  // namespace

void create_debris(Play& play, Actor& piece) {
    piece.own = own::Debris{};
    piece.bounds = {-4, -4, 4, 4};
    if (play.count(Kind::Detritus) > 32) play.destroy(piece);
    piece.image_speed = 0.3_r;
    scatter_upwards(play, piece);
}

void step_debris(Play& play, Actor& piece) {
    auto& debris = piece.as<own::Debris>();
    if (play.view.has_lost(piece, 4)) play.destroy(piece);
    if (debris.life > 0) --debris.life;
    else play.destroy(piece);
    move(play, piece);
    if (play.at(Kind::Lava, piece.x, piece.y - 4) != nullptr) play.destroy(piece);
    if (!debris.bounces) return;
    if (piece.vy < 6) piece.vy += piece.gravity;
    if (piece.vy < 0 && under_ceiling(play, piece)) bounce_off_ceiling(piece);
    if (against_a_wall(play, piece)) bounce_off_wall(piece);
    if (on_floor(play, piece)) bounce_off_floor(piece);
}

void douse(Play& play, Actor& flame, Body& /*water*/) {
    smoke(play, flame);
    play.destroy(flame);
}

const Behaviour behaviour::blood{
    .create = create_blood,
    .timers = {{{leave_trail, trail_blood},
                {start_bouncing, [](Play&, Actor& drop) { drop.as<own::Debris>().bounces = true; }},
                {blood_settles, [](Play&, Actor& drop) { drop.as<own::Debris>().collectible = true; }}}},
    .step = step_droplet,
};

const Behaviour behaviour::flame{
    .create = create_flame,
    .destroy = smoke,
    .timers = {{{leave_trail, [](Play& play, Actor& droplet) { trail(play, droplet, Kind::FlameTrail, 2); }}}},
    .step = step_droplet,
    .meetings = {{{Kind::Water, douse}}},
};

const Behaviour behaviour::bone{.create = create_debris, .step = step_bone, .animation_end = end_bone_animation};

}  // namespace whipcrack
