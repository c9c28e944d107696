// The Yeti plods along its ledge, shrugs off the whip, and throws whoever it touches.
#include "game/monsters/prowler.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

constexpr Species yeti_species{.hit_points = 5,
                               .bounds = upright,
                               .image_speed = 0.5_r,
                               .cause = Cause::Yeti,
                               .tallied = Tallied::Yeti,
                               .stomp = heavy_stomp,
                               .build = Build::Stunnable,
                               .wind_up = Lash::Shoves,
                               .crack = Lash::Shoves,
                               .favour = 4,
                               .tile = 'y'};

void plod(Play& play, Prowler& yeti) {
    if (!yeti.contacts.bottom) return;
    if (play.random.one_in(100)) rest(play, yeti);
    else stroll(play, yeti);
}

constexpr ProwlerWays yeti_ways{
    {Sprite::YetiLeft, Sprite::YetiRunLeft, Sprite::YetiStunL, Sprite::YetiBounceL, Sprite::YetiFallL,
     Sprite::YetiDieLL, Sprite::YetiDieLR, Sprite::YetiDeadL, Sprite::YetiHeldL, Sprite::YetiDHeldL},
    plod,
    charge};

void step_yeti(Play& play, Prowler& yeti) {
    if (!start_prowling(play, yeti)) return;
    drop_dead(yeti);
    be_crushed_flat(play, yeti);
    prowl(play, yeti, yeti_ways);
}

void touch_as_yeti(Play& play, Prowler& yeti, Entity& /*hero*/) { wrestle(play, yeti, Sprite::YetiThrowL); }

}  // namespace

const MonsterBehaviour behaviour::yeti{
    yeti_species,
    Rules<Prowler>{
        .create = rule<create_walker>,
        .timers = {{{provocation_over, rule<do_nothing>}}},
        .step = rule<step_yeti>,
        .rest = rule<rest_unseen_unless<Sprite::YetiThrowL>>,
        .meetings = {{{Kind::Character, rule<touch_as_yeti>}}},
        .animation_end =
            [](Play&, Prowler& thrower) { finish_throw(thrower, Sprite::YetiThrowL, Sprite::YetiLeft, Prowler::Idle); },
    }};

}  // namespace whipcrack
