// What the Caveman, the Yeti and the Hawkman share: they stand, wander, keep watch and charge.
#pragma once

#include "game/monsters/brawler.hpp"

namespace whipcrack {

struct Prowler : Monster {
    static constexpr auto families = std::to_array({Kind::Caveman, Kind::Hawkman, Kind::Yeti});
    enum class Doing : std::uint8_t { Idle, Walking, Attacking, Throwing };
    using enum Doing;

    Doing doing = Idle;
    int frames_to_look = 0;
};

struct ProwlerWays {
    BrawlerSprites sprites;
    void (*wander)(Play&, Prowler&);
    void (*charge)(Play&, Prowler&);
};

/// Falls, and notes what it touches. Says whether it is in view.
bool start_prowling(Play& play, Prowler& monster);

/// If a block has closed on it.
void be_crushed_flat(Play& play, Prowler& monster);

/// The rest of its step.
void prowl(Play& play, Prowler& monster, const ProwlerWays& ways);

/// From wall to wall, for good.
void charge(Play& play, Prowler& monster);

}  // namespace whipcrack
