// The Yeti plods along its ledge, shrugs off the whip, and throws whoever it touches.
#include "game/monsters/prowler.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

void plod(Play& play, Actor& yeti) {
    if (!yeti.contacts.bottom) return;
    if (play.random.one_in(100)) rest(play, yeti);
    else stroll(play, yeti);
}

constexpr Prowler yeti_ways{
    {Sprite::YetiLeft, Sprite::YetiRunLeft, Sprite::YetiStunL, Sprite::YetiBounceL, Sprite::YetiFallL,
     Sprite::YetiDieLL, Sprite::YetiDieLR, Sprite::YetiDeadL, Sprite::YetiHeldL, Sprite::YetiDHeldL},
    plod,
    charge};

void step_yeti(Play& play, Actor& yeti) {
    if (!start_prowling(play, yeti)) return;
    drop_dead(yeti);
    be_crushed_flat(play, yeti);
    prowl(play, yeti, yeti_ways);
}

void touch_as_yeti(Play& play, Actor& yeti, Actor& /*hero*/) { wrestle(play, yeti, Sprite::YetiThrowL); }

}  // namespace

const Behaviour behaviour::yeti{
    .create = create_prowler,
    .timers = {{{provocation_over, do_nothing}}},
    .step = step_yeti,
    .meetings = {{{Kind::Character, touch_as_yeti}}},
    .animation_end = [](Play&,
                        Actor& thrower) { finish_throw(thrower, Sprite::YetiThrowL, Sprite::YetiLeft, Status::Idle); },
};

}  // namespace whipcrack
