#include "game/terrain/ice.hpp"

#include "game/core/behaviour.hpp"
#include "game/monsters/monster.hpp"
#include "game/terrain/blocks.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {
namespace {

constexpr Timer next_drip{0};
constexpr int frames_to_fall = 20;

void lay_ice(Play& play, Body& ice) {
    if (play.random.one_in(80)) play.spawn(Kind::FrozenCaveman, ice.x, ice.y);
}

/// quirk(standing-water): ice disturbs nothing, so water beside it does not drain.
void shatter_ice(Play& play, Body& ice) {
    if (!leaves_rubble(play, ice)) return;
    spill_drips(play, ice, Kind::Drip);
    if (play.at(Kind::FrozenCaveman, ice.x + 8, ice.y + 8) == nullptr) return;
    if (Entity* const frozen = play.met_at(Kind::FrozenCaveman, ice, ice.x + 8, ice.y + 8)) play.destroy(*frozen);
}

/// quirk(tempered-caveman): he is meant to be safe from the blast for a moment, but stays proof against bombs and
/// thrown things.
void thaw(Play& play, Entity& frozen) {
    if (play.level.solids_leave_no_rubble) return;
    auto& caveman = play.spawn<Monster>(Kind::Caveman, frozen.x, frozen.y);
    caveman.invincible = true;
    stun_monster(caveman);
}

void stay_frozen(Play& play, Entity& frozen) {
    if (!play.block_at(Kind::Ice, frozen.x, frozen.y)) play.destroy(frozen);
}

Rest rest_in_ice(Play& play, const Entity& frozen) { return rest_if(play.block_at(Kind::Ice, frozen.x, frozen.y)); }

void wait_to_drip(Play& play, Entity& icicles) { icicles.start_timer(next_drip, play.random.roll(20, 400)); }

void drip(Play& play, Entity& icicles) {
    play.spawn(Kind::Drip, icicles.x + 8, icicles.y + 4);
    wait_to_drip(play, icicles);
}

bool has_ceiling(Play& play, const Entity& icicles) { return play.solid_at(icicles.x + 8, icicles.y - 1); }

void hang_on(Play& play, Entity& icicles) {
    if (!has_ceiling(play, icicles)) play.destroy(icicles);
}

Rest rest_of_icicles(Play& play, const Entity& icicles) { return rest_if(has_ceiling(play, icicles)); }

struct ThinIce : Entity {
    static constexpr int wear = 2;

    int thickness = 60;

    void list(Fields& fields) const { fields.add("hp", thickness); }
};

Sprite picture_of(const ThinIce& sheet) {
    constexpr std::array by_thickness{Sprite::ThinIce6, Sprite::ThinIce5, Sprite::ThinIce4,
                                      Sprite::ThinIce3, Sprite::ThinIce2, Sprite::ThinIce1};
    return by_thickness[static_cast<std::size_t>((sheet.thickness - 1) / 10)];
}

void wear_thin(Play& play, ThinIce& sheet) {
    if (play.within(Kind::Hero, sheet.x, sheet.y - 1, sheet.x + 16, sheet.y + 1) != nullptr) {
        sheet.thickness -= ThinIce::wear;
        if (play.random.one_in(100)) play.spawn(Kind::Drip, sheet.x + play.random.roll(0, 16), sheet.y + 9);
    }
    if (sheet.thickness <= 0) return play.destroy(sheet);
    if (sheet.sprite != picture_of(sheet)) play.world.entities.tell_neighbours_of(sheet);
    sheet.show(picture_of(sheet));
}

Rest rest_of_thin_ice(Play& play, const ThinIce& sheet) {
    return sheet.thickness > 0 && sheet.sprite == picture_of(sheet) ? rest_alone(play, sheet) : Rest::None;
}

struct FallingPlatform : MovingSolid {
    int frames_left_to_bear = frames_to_fall;

    void list(Fields& fields) const {
        MovingSolid::list(fields);
        fields.add("counter", frames_left_to_bear);
    }
};

void bear_weight(Play& play, FallingPlatform& platform) {
    if (play.exists(Kind::Character) && play.crosses(platform, line_below(play.hero()))) {
        if (--platform.frames_left_to_bear <= 0) platform.gravity = 1;
    } else if (platform.frames_left_to_bear < frames_to_fall) {
        ++platform.frames_left_to_bear;
    }
    platform.vy = at_most(platform.vy, 10);
}

Rest rest_of_platform(Play& play, const FallingPlatform& platform) {
    return platform.stays() && platform.frames_left_to_bear == frames_to_fall ? rest_alone(play, platform) : Rest::None;
}

void smash_platform(Play& play, FallingPlatform& platform, Body& /*solid*/) {
    play.sound(Sound::Break);
    play.spawn(Kind::SmokePuff, platform.x + 8, platform.y + 8);
    for (int count = 0; count < 3; ++count) {
        Entity& piece = play.spawn(Kind::RubbleDark, play.random.beyond(platform.x, platform.y, 2, 14));
        piece.vx = play.random.difference(1, 3);
        piece.vy = -play.random.roll(0, 3);
    }
    play.destroy(platform);
}

}  // namespace

void crack_thin_ice(Play& play) {
    for (ThinIce& sheet : play.each<ThinIce>(Kind::ThinIce)) sheet.thickness -= ThinIce::wear;
}

const Behaviour behaviour::ice = Rules<Body>{.create = rule<lay_ice>, .destroy = rule<shatter_ice>};
const Behaviour behaviour::frozen_caveman =
    Rules<Entity>{.destroy = rule<thaw>, .step = rule<stay_frozen>, .rest = rule<rest_in_ice>};
const Behaviour behaviour::icicles = Rules<Entity>{.create = rule<wait_to_drip>,
                                                   .timers = {{{next_drip, rule<drip>}}},
                                                   .step = rule<hang_on>,
                                                   .rest = rule<rest_of_icicles>};
const Behaviour behaviour::thin_ice = Rules<ThinIce>{.step = rule<wear_thin>, .rest = rule<rest_of_thin_ice>};

const Behaviour behaviour::falling_platform = Rules<FallingPlatform>{
    .step = rule<bear_weight>,
    .rest = rule<rest_of_platform>,
    .meetings = {{{Kind::Solid, rule<smash_platform>}}},
};

}  // namespace whipcrack
