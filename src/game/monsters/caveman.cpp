// The Caveman wanders until he sees the player, then charges from wall to wall for good.
#include "game/monsters/prowler.hpp"

namespace whipcrack {
namespace {

constexpr Species caveman_species{.hit_points = 3,
                                  .bounds = upright,
                                  .image_speed = 0.5_r,
                                  .cause = Cause::Caveman,
                                  .tallied = Tallied::Caveman,
                                  .stomp = narrow_stomp,
                                  .build = Build::Stunnable,
                                  .wind_up = Lash::Stuns,
                                  .crack = Lash::Stuns,
                                  .favour = 2,
                                  .tile = 'h'};

void wander(Play& play, Prowler& caveman) {
    if (!floor_ahead(play, caveman, caveman.facing)) rest(play, caveman);
    // quirk(ledge-slide): he keeps his speed as he stops at an edge, and often slides off.
    caveman.vx = 1.5_r * sign(caveman.facing);
    if (play.random.one_in(100)) rest(play, caveman);
}

constexpr ProwlerWays caveman_ways{
    {Sprite::CavemanLeft, Sprite::CavemanRunLeft, Sprite::CavemanStunL, Sprite::CavemanBounceL, Sprite::CavemanFallL,
     Sprite::CavemanDieLL, Sprite::CavemanDieLR, Sprite::CavemanDeadL, Sprite::CavemanHeldL, Sprite::CavemanDHeldL},
    wander,
    charge};

void step_caveman(Play& play, Prowler& caveman) {
    if (!start_prowling(play, caveman)) return;
    be_crushed_flat(play, caveman);
    drop_dead(caveman);
    prowl(play, caveman, caveman_ways);
}

void touch_as_caveman(Play& play, Prowler& caveman, Entity& /*hero*/) { scuffle(play, caveman, Cause::Caveman); }

}  // namespace

const MonsterBehaviour behaviour::caveman{caveman_species,
                                          Rules<Prowler>{.create = rule<create_walker>,
                                                         .step = rule<step_caveman>,
                                                         .rest = rule<rest_unseen>,
                                                         .meetings = {{{Kind::Character, rule<touch_as_caveman>}}}}};

}  // namespace whipcrack
