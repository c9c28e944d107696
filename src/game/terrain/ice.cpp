// Ice and the Cavemen frozen in it, thin ice, and the platforms that fall when he stands on them.
#include "game/behaviour.hpp"
#include "game/monsters/monster.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer next_drip{0};
constexpr int frames_to_fall = 20;

void lay_ice(Play& play, Body& ice) {
    if (play.random.one_in(80)) play.spawn(Kind::FrozenCaveman, ice.x, ice.y);
}

void shatter_ice(Play& play, Body& ice) {
    if (!leaves_rubble(play, ice)) return;
    spill_drips(play, ice, Kind::Drip);
    if (play.at(Kind::FrozenCaveman, ice.x + 8, ice.y + 8) == nullptr) return;
    if (Actor* const frozen = play.met_at(Kind::FrozenCaveman, ice, ice.x + 8, ice.y + 8)) play.destroy(*frozen);
}

/// quirk(tempered-caveman): he is meant to be safe from the blast for a moment, but stays proof against bombs and
/// thrown things.
void thaw(Play& play, Actor& frozen) {
    if (play.level.solids_leave_no_rubble) return;
    Actor& caveman = play.spawn(Kind::Caveman, frozen.x, frozen.y);
    caveman.invincible = true;
    stun_monster(caveman);
}

void stay_frozen(Play& play, Actor& frozen) {
    if (!play.block_at(Kind::Ice, frozen.x, frozen.y)) play.destroy(frozen);
}

void wait_to_drip(Play& play, Actor& icicles) { icicles.start_timer(next_drip, play.random.roll(20, 400)); }

void drip(Play& play, Actor& icicles) {
    play.spawn(Kind::Drip, icicles.x + 8, icicles.y + 4);
    wait_to_drip(play, icicles);
}

void hang_on(Play& play, Actor& icicles) {
    if (!play.solid_at(icicles.x + 8, icicles.y - 1)) play.destroy(icicles);
}

/// Its hit points are its thickness.
void wear_thin(Play& play, Actor& sheet) {
    constexpr std::array by_thickness{Sprite::ThinIce6, Sprite::ThinIce5, Sprite::ThinIce4,
                                      Sprite::ThinIce3, Sprite::ThinIce2, Sprite::ThinIce1};
    if (play.within(Kind::Player1, sheet.x, sheet.y - 1, sheet.x + 16, sheet.y + 1) != nullptr) {
        sheet.hit_points -= 2;
        if (play.random.one_in(100)) play.spawn(Kind::Drip, sheet.x + play.random.roll(0, 16), sheet.y + 9);
    }
    if (sheet.hit_points > 0) sheet.show(by_thickness[static_cast<std::size_t>((sheet.hit_points - 1) / 10)]);
    else play.destroy(sheet);
}

void bear_weight(Play& play, Actor& platform) {
    if (play.exists(Kind::Character) && play.crosses(platform, line_below(play.hero()))) {
        if (--platform.counter <= 0) platform.gravity = 1;
    } else if (platform.counter < frames_to_fall) {
        ++platform.counter;
    }
    platform.vy = at_most(platform.vy, 10);
}

void smash_platform(Play& play, Actor& platform, Body& /*solid*/) {
    play.sound(Sound::Break);
    play.spawn(Kind::SmokePuff, platform.x + 8, platform.y + 8);
    for (int count = 0; count < 3; ++count) {
        Actor& piece = play.spawn(Kind::RubbleDark, play.random.beyond(platform.x, platform.y, 2, 14));
        piece.vx = play.random.difference(1, 3);
        piece.vy = -play.random.roll(0, 3);
    }
    play.destroy(platform);
}

}  // namespace

const Behaviour behaviour::ice{.lay = lay_ice, .crumble = shatter_ice};
const Behaviour behaviour::frozen_caveman{.destroy = thaw, .step = stay_frozen};
const Behaviour behaviour::icicles{.create = wait_to_drip, .timers = {{{next_drip, drip}}}, .step = hang_on};
const Behaviour behaviour::thin_ice{.create = [](Play&, Actor& sheet) { sheet.hit_points = 60; }, .step = wear_thin};

const Behaviour behaviour::falling_platform{
    .create = [](Play&, Actor& platform) { platform.counter = frames_to_fall; },
    .step = bear_weight,
    .meetings = {{{Kind::Solid, smash_platform}}},
};

}  // namespace whipcrack
