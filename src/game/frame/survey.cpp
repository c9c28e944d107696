#include "game/frame/survey.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

const KindSet& Survey::kinds_that_may_meet() {
    // Each of a swarm of shots would look through all the rest.
    constexpr std::size_t most_surveyed = 4096;
    if (entities_->awake().size() > most_surveyed) [[unlikely]]
        return entities_->present();
    const bool any_moved = entities_->update_boxes();
    if (std::exchange(arrivals_, entities_->arrivals()) != entities_->arrivals() || any_moved) look_afresh();
    assert(misses_nothing());
    return kinds_;
}

void Survey::look_afresh() {
    const Dispatch& table = dispatch();
    const KindSet& present = entities_->present();
    kinds_ = {};
    table.lookouts.each_also_in(present, [&](Kind kind) {
        const KindSet& partners = table.looked_for[index_of(kind)];
        if (!partners.meets(present)) return;
        for (const Entity& lookout : entities_->peek_at_exactly(kind)) {
            const auto note = [&](const Body& other) {
                if (!partners.has(other.kind) || &other == &lookout || !other.active()) return;
                kinds_.add(kind);
                kinds_.add(other.kind);
            };
            entities_->each_overlapping(corners_of(lookout), note);
            if (table.looks_for_terrain[index_of(kind)]) entities_->terrain().each_under(box_of(lookout), note);
        }
    });
}

/// The plain way: each pair of kinds, and each pair of their members.
bool Survey::misses_nothing() const {
    bool missed = false;
    dispatch().meeters.each_also_in(entities_->present(), [&](Kind one) {
        dispatch().partners[index_of(one)].each_also_in(entities_->present(), [&](Kind other) {
            if (kinds_.has(one) && kinds_.has(other)) return;
            for (const auto& [kind, partner] : {std::pair{one, other}, {other, one}})
                for (const Entity& entity : entities_->peek_at_exactly(kind)) {
                    const Box box = box_of(entity);
                    for (const Entity& second : entities_->peek_at_exactly(partner))
                        missed = missed || (&second != &entity && overlap(box, box_of(second)));
                    if (has_flag(partner, kind_flag::terrain))
                        entities_->terrain().each_in(partner, box, [&](const Body&) { missed = true; });
                }
        });
    });
    return !missed;
}

}  // namespace whipcrack
