// The Caveman wanders until he sees the player, then charges from wall to wall for good.
#include "game/monsters/prowler.hpp"

namespace whipcrack {
namespace {

void wander(Play& play, Actor& caveman) {
    if (!floor_ahead(play, caveman, caveman.facing)) rest(play, caveman);
    // quirk(ledge-slide): he keeps his speed as he stops at an edge, and often slides off.
    caveman.vx = 1.5_r * sign(caveman.facing);
    if (play.random.one_in(100)) rest(play, caveman);
}

constexpr Prowler ways{
    {Sprite::CavemanLeft, Sprite::CavemanRunLeft, Sprite::CavemanStunL, Sprite::CavemanBounceL, Sprite::CavemanFallL,
     Sprite::CavemanDieLL, Sprite::CavemanDieLR, Sprite::CavemanDeadL, Sprite::CavemanHeldL, Sprite::CavemanDHeldL},
    wander,
    charge};

void step_caveman(Play& play, Actor& caveman) {
    if (!start_prowling(play, caveman)) return;
    be_crushed_flat(play, caveman);
    drop_dead(caveman);
    prowl(play, caveman, ways);
}

void touch_as_caveman(Play& play, Actor& caveman, Actor& /*hero*/) { scuffle(play, caveman, Cause::Caveman); }

}  // namespace

const Behaviour behaviour::caveman{
    .create = create_prowler, .step = step_caveman, .meetings = {{{Kind::Character, touch_as_caveman}}}};

}  // namespace whipcrack
