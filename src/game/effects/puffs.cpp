// Sparks, smoke and floating signs, which drift and vanish and touch nothing.
#include "game/core/behaviour.hpp"

namespace whipcrack {
namespace {

constexpr Timer expire{0};

struct Drift {
    Kind kind;
    Real image_speed;
    Real rise;       ///< Pixels a frame.
    int frames = 0;  ///< Or 0, for as long as its animation.
};

constexpr auto drifts = std::to_array<Drift>({
    {Kind::BloodTrail, 0.8_r, 0},
    {Kind::FlameTrail, 0.4_r, 0},
    {Kind::ShotgunBlastLeft, 0.8_r, 0},
    {Kind::ShotgunBlastRight, 0.8_r, 0},
    {Kind::Poof, 0.4_r, 0},
    {Kind::MagmaTrail, 0.4_r, 0},
    {Kind::LaserTrail, 0.8_r, 0},
    {Kind::EggTrail, 1, 0},
    {Kind::Splash, 0.6_r, 0},
    {Kind::SmokePuff, 0.4_r, 0.1_r},
    {Kind::Burn, 0.4_r, 0.1_r},
    {Kind::FlareSpark, 0.4_r, 0.1_r},
    {Kind::Heart, 1, 1, 30},
    {Kind::BigCollect, 1, 1, 30},
    {Kind::YellHelp, 1, 0.1_r, 40},
    {Kind::PickupNotice, 0.8_r, 0.1_r, 40},
});

void create_drifter(Play& /*play*/, Entity& it) {
    const Drift& drift = *std::ranges::find(drifts, it.kind, &Drift::kind);
    it.image_speed = drift.image_speed;
    it.vy = -drift.rise;
    if (drift.frames > 0) it.start_timer(expire, drift.frames);
}

void drift(Play& /*play*/, Entity& it) { it.move_to(it.x + it.vx, it.y + it.vy); }

void step_spark(Play& play, Entity& spark) {
    spark.y += spark.vy;
    if (play.solid_at(spark.x, spark.y)) play.destroy(spark);
}

void create_blood_spark(Play& play, Entity& spark) {
    spark.vy = -play.random.roll(1, 3) * 0.2_r;
    spark.image_speed = 0.5_r;
}

void create_laser_burst(Play& play, Entity& burst) {
    burst.image_speed = 0.8_r;
    play.sound(Sound::SmallExplode);
}

void create_bubble(Play& play, Entity& bubble) {
    bubble.vy = -play.random.roll(1, 3) * 0.1_r;
    bubble.image_speed = 0.2_r;
}

void step_bubble(Play& play, Entity& bubble) {
    bubble.y += bubble.vy;
    if (!play.liquid_at(bubble.x, bubble.y)) play.destroy(bubble);
}

/// It makes for the head of the Alien Boss or of Olmec.
void create_mote(Play& play, Entity& mote) {
    const bool olmecs = mote.kind == Kind::OlmecMote;
    mote.image_speed = 0.4_r;
    const Entity* mind = play.first(olmecs ? Kind::Olmec : Kind::AlienBoss);
    if (mind == nullptr) return;
    const Point stride = heading(direction_of(mind->x + (olmecs ? 32 : 16) - mote.x, mind->y + 16 - mote.y), 2);
    mote.set_velocity(stride.x, stride.y);
}

/// It is meant to rise, but rounding puts it back each frame.
void step_notice(Play& /*play*/, Entity& notice) { notice.move_to(ceiled(notice.x), ceiled(notice.y + notice.vy)); }

}  // namespace

const Behaviour behaviour::puff =
    Rules<Entity>{.create = rule<create_drifter>, .step = rule<drift>, .animation_end = rule<vanish>};
/// It stays where it was left.
const Behaviour behaviour::wisp = Rules<Entity>{.create = rule<create_drifter>, .animation_end = rule<vanish>};
const Behaviour behaviour::spark =
    Rules<Entity>{.create = rule<create_drifter>, .step = rule<step_spark>, .animation_end = rule<vanish>};
const Behaviour behaviour::blood_spark =
    Rules<Entity>{.create = rule<create_blood_spark>, .step = rule<drift>, .animation_end = rule<vanish>};
const Behaviour behaviour::floating_sign =
    Rules<Entity>{.create = rule<create_drifter>, .timers = {{{expire, rule<vanish>}}}, .step = rule<drift>};
const Behaviour behaviour::pickup_notice =
    Rules<Entity>{.create = rule<create_drifter>, .timers = {{{expire, rule<vanish>}}}, .step = rule<step_notice>};

const Behaviour behaviour::laser_burst =
    Rules<Entity>{.create = rule<create_laser_burst>, .animation_end = rule<vanish>};
const Behaviour behaviour::bubble =
    Rules<Entity>{.create = rule<create_bubble>, .step = rule<step_bubble>, .animation_end = rule<vanish>};
const Behaviour behaviour::psychic_mote =
    Rules<Entity>{.create = rule<create_mote>, .step = rule<drift>, .animation_end = rule<vanish>};

}  // namespace whipcrack
