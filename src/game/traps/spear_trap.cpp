// A totem stabs to one side at whatever is level with it, moving or not.
#include "game/traps/spear_trap.hpp"

#include "game/core/behaviour.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr int frames_between_stabs = 50;
constexpr int stabbing_range = 64;

struct Totem : Entity {
    int frames_to_stab = 0;

    void list(Fields& fields) const { fields.add("counter", frames_to_stab); }
};

/// What it looks out for. The player and items are placed by their middles, and the rest by their corners.
struct Quarry {
    Kind family;
    int middle;
    int left_of;  ///< From the totem's left edge. What is between the two goes unnoticed.
    int right_of;
};

constexpr auto quarries = std::to_array<Quarry>(
    {{Kind::Hero, 8, 0, 8}, {Kind::Monster, 0, 0, 0}, {Kind::LooseBlock, 0, 0, 0}, {Kind::Item, 8, 8, 8}});

/// Of each family it sees only the nearest. The left side comes first.
std::optional<Facing> side_to_stab(Play& play, const Entity& totem) {
    std::optional<Facing> side;
#pragma GCC unroll 4
    for (const Quarry& quarry : quarries) {
        if (!play.any_about_level(quarry.family, totem.y + quarry.middle, 4)) continue;
        const Entity* it = play.nearest(quarry.family, totem.x, totem.y);
        if (it == nullptr || abs(it->y - totem.y - quarry.middle) >= 4) continue;
        if (length(it->x - (totem.x + quarry.middle), it->y - (totem.y + quarry.middle)) >= stabbing_range) continue;
        if (it->x < totem.x + quarry.left_of) return Facing::Left;
        if (it->x > totem.x + quarry.right_of) side = Facing::Right;
    }
    return side;
}

void stab(Play& play, Totem& totem) {
    if (totem.frames_to_stab > 0) --totem.frames_to_stab;
    if (const auto side = totem.frames_to_stab == 0 ? side_to_stab(play, totem) : std::nullopt) {
        play.spawn(Kind::Spears, totem.x + (16 * sign(*side)), totem.y)
            .show(by_side(*side, Sprite::SpearsLeft, Sprite::SpearsRight));
        totem.frames_to_stab = frames_between_stabs;
    }
}

void step_totem(Play& play, Totem& totem) {
    stab(play, totem);
    need_support(play, totem, 8, 8);
}

Repose rest_of_totem(Play& play, const Totem& totem) { return with_vigil(rest_on_support(play, totem)); }

void create_totem(Play& /*play*/, Entity& totem) {
    if (totem.is(Kind::SpearTrapTop)) totem.image_speed = 0.5_r;
}

void topple(Play& play, Body& totem) {
    crumble_sandstone(play, totem);
    play.level.water_may_drain = true;
}

void step_spears(Play& play, Entity& spears) {
    const Real x = spears.x + (spears.sprite == Sprite::SpearsLeft ? 16 : -16);
    if (play.at(Kind::SpearTrapTop, x, spears.y) == nullptr && play.at(Kind::SpearTrapBottom, x, spears.y) == nullptr)
        play.destroy(spears);
    spears.depth = depth::behind_totem;
}

}  // namespace

const Behaviour behaviour::totem = Rules<Totem>{.create = rule<create_totem>,
                                                .destroy = rule<topple>,
                                                .step = rule<step_totem>,
                                                .rest = rule<rest_of_totem>,
                                                .vigil = rule<stab>};
const Behaviour behaviour::spears = Rules<Entity>{.step = rule<step_spears>, .animation_end = rule<vanish>};

}  // namespace whipcrack
