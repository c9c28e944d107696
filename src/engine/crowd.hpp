// The boxes of a family's members side by side, to be tried against many others.
#pragma once

#include "engine/entities.hpp"

namespace whipcrack {

template <class Actor>
class Crowd {
public:
    /// Takes the active members as they stand now. It leaves out terrain.
    Crowd(Entities<Actor>& entities, Kind family) {
        entities.first(family, [&](const Actor& member) {
            members_.push_back({corners_of(member), &member});
            return false;
        });
    }

    /// Visits those whose boxes overlap an entity's.
    template <class Action>
    void each_overlapping(const Entity& entity, Action action) const {
        const Probe probe(corners_of(entity));
        for (const Member& member : members_)
            if (probe.meets(member.corners) && member.entity != &entity) [[unlikely]]
                action(*member.entity);
    }

private:
    struct Member {
        FourInts corners;
        const Entity* entity;
    };

    FixedVector<Member, Entities<Actor>::capacity> members_;
};

}  // namespace whipcrack
