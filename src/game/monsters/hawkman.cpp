// The Hawkman keeps watch like a Caveman, charges in leaps, and throws whoever he catches.
#include "game/monsters/prowler.hpp"

namespace whipcrack {
namespace {

void patrol(Play& play, Actor& hawkman) {
    stroll(play, hawkman);
    if (play.random.one_in(100)) rest(play, hawkman);
}

void bound(Play& play, Actor& hawkman) {
    charge(play, hawkman);
    if (hawkman.contacts.bottom && !play.solid_at(hawkman.x, hawkman.y - 16)) hawkman.vy = -6;
}

constexpr Prowler hawkman_ways{
    {Sprite::HawkLeft, Sprite::HawkRunLeft, Sprite::HawkStunL, Sprite::HawkBounceL, Sprite::HawkFallL,
     Sprite::HawkDieLL, Sprite::HawkDieLR, Sprite::HawkDeadL, Sprite::HawkHeldL, Sprite::HawkDHeldL},
    patrol,
    bound};

void step_hawkman(Play& play, Actor& hawkman) {
    if (!start_prowling(play, hawkman)) return;
    be_crushed_flat(play, hawkman);
    drop_dead(hawkman);
    prowl(play, hawkman, hawkman_ways);
}

void touch_as_hawkman(Play& play, Actor& hawkman, Actor& /*hero*/) { wrestle(play, hawkman, Sprite::HawkThrowL); }

}  // namespace

const Behaviour behaviour::hawkman{
    .create = create_prowler,
    .step = step_hawkman,
    .meetings = {{{Kind::Character, touch_as_hawkman}}},
    .animation_end = [](Play&,
                        Actor& thrower) { finish_throw(thrower, Sprite::HawkThrowL, Sprite::HawkLeft, Status::Idle); },
};

}  // namespace whipcrack
