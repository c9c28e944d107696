#include "game/terrain/liquids.hpp"

#include "game/core/behaviour.hpp"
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

void create_lava(Play& play, Lava& lava) {
    lava.frames_to_spurt = lava.frames_between_spurts = play.random.roll(100, 300);
    lava.image_speed = 0.4_r;
}

void drain_lava(Play& play, Lava& lava) {
    spill_drips(play, lava, Kind::LavaDrip);
    if (play.random.one_in(6)) play.spawn(Kind::Flame, lava.x + 8, lava.y + 8).vy = 4;
}

void seethe(Play& play, Lava& lava) {
    if (!lava.spurts || (play.world.in_level() && length(play.hero().x - lava.x, play.hero().y - lava.y) >= 240))
        return;
    if (lava.frames_to_spurt-- > 0) return;
    lava.frames_to_spurt = lava.frames_between_spurts;
    Entity& spurt = play.spawn(play.random.one_in(8) ? Kind::Magma : Kind::Flame, lava.x + 8, lava.y - 4);
    spurt.vy = -play.random.roll(1, 4);
}

Repose rest_of_lava(Play& /*play*/, const Lava& lava) {
    return lava.spurts ? with_vigil(Rest::ForGood) : Rest::ForGood;
}

struct RopePiece : Entity {
    bool alight = false;

    void list(Fields& fields) const { fields.add("armed", alight); }
};

bool hangs_in_lava(Play& play, const RopePiece& rope) { return play.at(Kind::Lava, rope.x + 12, rope.y) != nullptr; }

Rest rest_of_rope_piece(Play& play, const RopePiece& rope) {
    return rest_if(!rope.alight && !hangs_in_lava(play, rope));
}

/// A piece over lava sends a flame up.
void step_rope_piece(Play& play, RopePiece& rope) {
    if (!rope.alight) {
        if (hangs_in_lava(play, rope)) play.spawn(Kind::RopeBurn, rope.x + 8, rope.y);
        return;
    }
    if (play.player.stance == Stance::Climbing && play.at(Kind::Hero, rope.x + 12, rope.y + 4) != nullptr)
        play.player.stance = Stance::Falling;
    play.destroy(rope);
}

void burn_up_rope(Play& play, Entity& flame) {
    flame.y -= 1;
    if (play.solid_at(flame.x, flame.y) ||
        play.within(Kind::Rope, flame.x - 1, flame.y - 8, flame.x + 1, flame.y + 8) == nullptr)
        play.destroy(flame);
    if (play.at(Kind::Rope, flame.x, flame.y) != nullptr)
        as<RopePiece>(*play.nearest(Kind::Rope, flame.x, flame.y)).alight = true;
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

const Behaviour behaviour::water =
    Rules<Body>{.destroy = [](Play& play, Body& tile) { spill_drips(play, tile, Kind::Drip); }};
const Behaviour behaviour::lava = Rules<Lava>{.create = rule<create_lava>,
                                              .destroy = rule<drain_lava>,
                                              .step = rule<seethe>,
                                              .rest = rule<rest_of_lava>,
                                              .vigil = rule<seethe>};
const Behaviour behaviour::rope_piece =
    Rules<RopePiece>{.step = rule<step_rope_piece>, .rest = rule<rest_of_rope_piece>};
const Behaviour behaviour::rope_flame =
    Rules<Entity>{.create = [](Play&, Entity& flame) { flame.image_speed = 0.8_r; }, .step = rule<burn_up_rope>};

}  // namespace whipcrack
