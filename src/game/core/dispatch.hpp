// Each kind's behaviour with what it inherits filled in, and which kinds take part in each stage.
#pragma once

#include <vector>

#include "game/core/behaviour.hpp"

namespace whipcrack {

/// Whom a kind looks out for.
struct Outlook {
    bool meets_any = false;  ///< Whichever of the two looks out.
    bool has_terrain = false;
    bool has_only_layers = true;  ///< Solids and liquids.
    KindSet partners;
    KindSet restful_partners;  ///< Whichever of the two looks out.
};

struct Dispatch {
    std::array<Behaviour, kind_count> of;
    std::array<Berth, kind_count> newborns;  ///< As they are before any rule has run.
    std::array<std::array<Rule, timer_count>, kind_count> timer_rules{};
    std::array<Timers, kind_count> ruled_timers;  ///< As if running. No other counts down.

    std::vector<Kind> begin_steppers;
    std::array<KindSet, timer_count> timer_holders;
    std::vector<Kind> key_listeners;
    KindSet clickables;
    KindSet steppers;
    KindSet gliders;
    KindSet room_leavers;
    std::vector<Kind> end_steppers;
    // Every entity is looked up in these on every frame, which is quicker by bytes than by bits.
    std::array<bool, kind_count> has_on_draw{};
    std::array<bool, most_kinds> has_animation_end{};
    std::array<bool, most_kinds> restful{};  ///< It has a rule of `rest`, or none that acts unprompted.

    std::array<std::vector<Meeting>, kind_count> meetings;  ///< Those with the narrowest families first.

    /// Each pair of kinds that meet is listed once, under the lower.
    KindSet meeters;
    std::array<KindSet, kind_count> partners;

    /// And once more, under whichever has more partners. Those are few in any room: the player, a web, a blast.
    /// Terrain and liquids are many, so they never count.
    KindSet lookouts;
    std::array<Outlook, kind_count> outlooks;

    /// The rule of `self` for the narrowest family that `other` is in, or null.
    [[nodiscard]] const Meeting* meeting_of(Kind self, Kind other) const {
        for (const Meeting& meeting : meetings[index_of(self)])
            if (members_of(meeting.family).has(other)) return &meeting;
        return nullptr;
    }
};

/// Null unless the kind is a monster.
const MonsterBehaviour* find_monster_behaviour(Kind kind);

/// A kind's own, with nothing inherited.
const Behaviour& own_behaviour(Kind kind);

/// These add without running `create`. With no room they give the world's spare, marked as destroyed.
Entity& add_entity(World& world, Kind kind, Real x, Real y);
Body& add_body(World& world, Kind kind, Real x, Real y);

void run_create(Play& play, Body& body);
void run_destroy(Play& play, Body& body);

}  // namespace whipcrack
