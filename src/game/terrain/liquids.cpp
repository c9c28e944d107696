#include "game/terrain/liquids.hpp"

#include "game/behaviour.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr int top_of_lake = 512;

bool is_open(Play& play, Real x, Real y) { return !play.solid_at(x, y) && !play.liquid_at(x, y); }

/// Says whether it has run out.
bool settle_or_drain(Play& play, Body& liquid) {
    const Real x = liquid.x;
    const Real y = liquid.y;
    play.world.entities.wake_inside({x - 16, y - 16, 48, 48});
    if (is_open(play, x, y - 16)) make_surface(liquid);
    for (const int side : {-16, 16})
        if (const Body* next = play.body_met_at(Kind::Water, liquid, x + side, y); next != nullptr && is_surface(*next))
            make_surface(liquid);
    if (!is_open(play, x - 16, y) && !is_open(play, x + 16, y) && !is_open(play, x, y + 16)) return false;
    play.destroy(liquid);
    return true;
}

void create_lava(Play& play, Actor& lava) {
    lava.counter = play.random.roll(100, 300);
    lava.own = own::Lava{lava.counter};
    lava.image_speed = 0.4_r;
}

void drain_lava(Play& play, Actor& lava) {
    spill_drips(play, lava, Kind::LavaDrip);
    if (play.random.one_in(6)) play.spawn(Kind::Flame, lava.x + 8, lava.y + 8).vy = 4;
}

void seethe(Play& play, Actor& lava) {
    const auto& state = lava.as<own::Lava>();
    if (!state.spurts || (play.world.in_level() && length(play.hero().x - lava.x, play.hero().y - lava.y) >= 240))
        return;
    if (lava.counter-- > 0) return;
    lava.counter = state.frames_between_spurts;
    Actor& spurt = play.spawn(play.random.one_in(8) ? Kind::Magma : Kind::Flame, lava.x + 8, lava.y - 4);
    spurt.vy = -play.random.roll(1, 4);
}

/// A piece of rope over lava sends a flame up. One that the flame has reached is `armed`.
void step_rope_piece(Play& play, Actor& rope) {
    if (!rope.armed) {
        if (play.at(Kind::Lava, rope.x + 12, rope.y) != nullptr) play.spawn(Kind::RopeBurn, rope.x + 8, rope.y);
        return;
    }
    if (play.player.stance == Stance::Climbing && play.at(Kind::Player1, rope.x + 12, rope.y + 4) != nullptr)
        play.player.stance = Stance::Falling;
    play.destroy(rope);
}

void burn_up_rope(Play& play, Actor& flame) {
    flame.y -= 1;
    if (play.solid_at(flame.x, flame.y) ||
        play.within(Kind::Rope, flame.x - 1, flame.y - 8, flame.x + 1, flame.y + 8) == nullptr)
        play.destroy(flame);
    if (play.at(Kind::Rope, flame.x, flame.y) != nullptr) play.nearest(Kind::Rope, flame.x, flame.y)->armed = true;
}

}  // namespace

void drain_liquids(Play& play) {
    constexpr int most_tiles_checked = 100000;
    Level& level = play.level;
    if (!level.water_may_drain) {
        level.tiles_checked = 0;
        return;
    }
    bool any_drained = false;
    play.each_body(Kind::Water, [&](Body& liquid) {
        if (play.world.room == Room::Olmec || (liquid.y >= top_of_lake && play.world.room != Room::LoadLevel)) return;
        any_drained = settle_or_drain(play, liquid) || any_drained;
        ++level.tiles_checked;
    });
    level.water_may_drain = any_drained && level.tiles_checked <= most_tiles_checked;
}

const Behaviour behaviour::water{.crumble = [](Play& play, Body& tile) { spill_drips(play, tile, Kind::Drip); }};
const Behaviour behaviour::lava{.create = create_lava, .destroy = drain_lava, .step = seethe};
const Behaviour behaviour::rope_piece{.step = step_rope_piece};
const Behaviour behaviour::rope_flame{.create = [](Play&, Actor& flame) { flame.image_speed = 0.8_r; },
                                      .step = burn_up_rope};

}  // namespace whipcrack
