// The Hawkman keeps watch like a Caveman, charges in leaps, and throws whoever he catches.
#include "game/monsters/prowler.hpp"

namespace whipcrack {
namespace {

constexpr Species hawkman_species{.hit_points = 4,
                                  .bounds = upright,
                                  .image_speed = 0.5_r,
                                  .cause = Cause::Hawkman,
                                  .tallied = Tallied::Hawkman,
                                  .stomp = wary_stomp,
                                  .build = Build::Stunnable,
                                  .wind_up = Lash::Stuns,
                                  .crack = Lash::Stuns,
                                  .favour = 6,
                                  .tile = 'H'};

void patrol(Play& play, Prowler& hawkman) {
    stroll(play, hawkman);
    if (play.random.one_in(100)) rest(play, hawkman);
}

void bound(Play& play, Prowler& hawkman) {
    charge(play, hawkman);
    if (hawkman.contacts.bottom && !play.solid_at(hawkman.x, hawkman.y - 16)) hawkman.vy = -6;
}

constexpr ProwlerWays hawkman_ways{
    {Sprite::HawkLeft, Sprite::HawkRunLeft, Sprite::HawkStunL, Sprite::HawkBounceL, Sprite::HawkFallL,
     Sprite::HawkDieLL, Sprite::HawkDieLR, Sprite::HawkDeadL, Sprite::HawkHeldL, Sprite::HawkDHeldL},
    patrol,
    bound};

void step_hawkman(Play& play, Prowler& hawkman) {
    if (!start_prowling(play, hawkman)) return;
    be_crushed_flat(play, hawkman);
    drop_dead(hawkman);
    prowl(play, hawkman, hawkman_ways);
}

void touch_as_hawkman(Play& play, Prowler& hawkman, Entity& /*hero*/) { wrestle(play, hawkman, Sprite::HawkThrowL); }

}  // namespace

const MonsterBehaviour behaviour::hawkman{
    hawkman_species,
    Rules<Prowler>{
        .create = rule<create_walker>,
        .step = rule<step_hawkman>,
        .rest = rule<rest_unseen_unless<Sprite::HawkThrowL>>,
        .meetings = {{{Kind::Character, rule<touch_as_hawkman>}}},
        .animation_end =
            [](Play&, Prowler& thrower) { finish_throw(thrower, Sprite::HawkThrowL, Sprite::HawkLeft, Prowler::Idle); },
    }};

}  // namespace whipcrack
