// Each character's sprites. The rules often ask what he is doing by asking which one he shows.
#pragma once

#include "game/world/world.hpp"

namespace whipcrack {

/// How a body looks once it is knocked out.
struct LimpSprites {
    Sprite dead;
    Sprite stunned;
    Sprite bouncing;
    Sprite dropping;
    Sprite flung_left;
    Sprite flung_right;

    [[nodiscard]] Sprite in_flight(const Entity& body, bool bounced) const {
        if (bounced) return body.vy < 0 ? bouncing : dropping;
        return body.vx < 0 ? flung_left : flung_right;
    }
};

struct Costume {
    Sprite stand, teeter, run, run_looking_up, look_up, shuffle_looking_up, duck, crawl, jump, fall, hang, flip, push;
    Sprite climb_ladder, climb_rope, descend_rope, attack, exit;
    LimpSprites limp;
};

constexpr Costume costume_of(Character character) {
    using enum Sprite;
    switch (character) {
        case Character::Damsel:
            return {DamselLeft,
                    DamselWhoaL,
                    DamselRunL,
                    DamselRunL,
                    DamselLookL,
                    DamselRunL,
                    DamselDuckL,
                    DamselCrawlL,
                    DamselDieLR,
                    DamselFallL,
                    DamselHangL,
                    DamselDtHL,
                    DamselPushL,
                    DamselClimb,
                    DamselClimb2,
                    DamselClimb3,
                    DamselAttackL,
                    DamselExit,
                    {DamselDieL, DamselStunL, DamselBounceL, DamselFallL, DamselDieLL, DamselDieLR}};
        case Character::TunnelMan:
            return {TunnelLeft,
                    TunnelWhoaL,
                    TunnelRunL,
                    TunnelLookRunL,
                    TunnelLookL,
                    TunnelRunL,
                    TunnelDuckL,
                    TunnelCrawlL,
                    TunnelJumpL,
                    TunnelFallL,
                    TunnelHangL,
                    TunnelDtHL,
                    TunnelPushL,
                    TunnelClimb,
                    TunnelClimb2,
                    TunnelClimb3,
                    TunnelAttackL,
                    TunnelExit,
                    {TunnelDieL, TunnelStunL, TunnelLBounce, TunnelFallL, TunnelDieLL, TunnelDieLR}};
        default:
            return {StandLeft,
                    WhoaLeft,
                    RunLeft,
                    LookRunL,
                    LookLeft,
                    LookRunL,
                    DuckLeft,
                    CrawlLeft,
                    JumpLeft,
                    FallLeft,
                    HangLeft,
                    DuckToHangL,
                    PushLeft,
                    ClimbUp,
                    ClimbUp2,
                    ClimbUp3,
                    AttackLeft,
                    PExit,
                    {DieL, StunL, DieLBounce, DieLFall, DieLL, DieLR}};
    }
}

inline const Costume& costume(Character character) {
    static constexpr std::array all{costume_of(Character::Spelunker), costume_of(Character::Damsel),
                                    costume_of(Character::TunnelMan)};
    return all[static_cast<std::size_t>(character)];
}

inline const Costume& costume(const World& world) { return costume(world.character); }

/// When the Damsel plays, it is the Spelunker who needs saving.
inline Character captive(const World& world) {
    return world.character == Character::Damsel ? Character::Spelunker : Character::Damsel;
}

inline bool is_exiting(const World& world) { return world.hero().sprite == costume(world).exit; }

inline bool is_crouched(const World& world) {
    return world.hero().sprite == costume(world).duck || world.hero().sprite == costume(world).crawl;
}

}  // namespace whipcrack
