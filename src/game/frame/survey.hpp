// A first look at who overlaps whom, which spares the meeting stage nearly all of its pairs.
//
// Two that would meet never both rest, so one that rests is tried only against the lively.
#pragma once

#include "game/core/dispatch.hpp"

namespace whipcrack {

class Survey {
public:
    explicit Survey(Play& play) : play_(play), entities_(play.world.entities) { measure(); }

    /// Takes the boxes of the lively as they now are.
    void measure();
    /// If not, all the lively are in the room.
    [[nodiscard]] bool is_any_outside() const { return is_any_outside_; }

    /// It must follow `measure`.
    void look();
    /// Those with a member whose box overlaps that of something that it would meet, and perhaps some more.
    [[nodiscard]] const KindSet& kinds() const { return kinds_; }
    [[nodiscard]] bool may_meet(FourInts box) const { return !holds_ || PackedProbe(box).meeting(spots_.data()) != 0; }

    /// Has two meet. If that may have moved anything, then until the next `look` anything may meet.
    template <class Action>
    void during(const Body& first, const Body& second, Action meeting) {
        const std::uint64_t before = entities_.arrivals() + entities_.handouts();
        meeting();
        holds_ = holds_ && before == entities_.arrivals() + entities_.handouts() && !has_moved(first) &&
                 !has_moved(second) && !(play_.player.present && has_moved(play_.hero()));
        if (!holds_) kinds_ = entities_.present();
        assert(!holds_ || misses_nothing());
    }
    [[nodiscard]] bool holds() const { return holds_; }

private:
    /// Each of a swarm of shots would look through all the rest.
    static constexpr std::size_t most_surveyed = 4096;

    void look_from(const Entity& lookout, const Outlook& outlook);
    void note(const Entity& lookout, const Body& other);
    [[nodiscard]] bool is_idle(Kind self, Kind other) const;
    [[nodiscard]] bool has_moved(const Body& body) const;
    [[nodiscard]] bool misses_nothing() const;

    Play& play_;
    Entities& entities_;
    bool is_any_outside_ = false;
    bool holds_ = false;
    KindSet kinds_;
    std::size_t spots_noted_ = 0;
    std::array<PackedBox, 8> spots_;  ///< All who may meet overlap one of these.
    FixedVector<PackedBox, most_surveyed> lively_boxes_;
};

/// Whether it overlaps no terrain, and nothing that rests, that it would meet.
bool is_clear_of_partners(const Play& play, const Entity& entity);

}  // namespace whipcrack
