#include "game/frame/survey.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

const KindSet& Survey::kinds_that_may_meet() {
    if (entities_->awake().size() > Crowd::capacity) [[unlikely]]
        return entities_->present();
    if (std::exchange(arrivals_, entities_->arrivals()) != entities_->arrivals() || crowd_.has_moved()) look_afresh();
    assert(misses_nothing());
    return kinds_;
}

void Survey::look_afresh() {
    const Dispatch& table = dispatch();
    const KindSet& present = entities_->present();
    std::uint64_t on_watch = 0;
    FixedVector<const Entity*, Crowd::capacity> lookouts;
    table.lookouts.each_also_in(present, [&](Kind kind) {
        if (!table.looked_for[index_of(kind)].meets(present)) return;
        on_watch |= table.lookout_bit[index_of(kind)];
        for (const Entity& lookout : entities_->each_exactly(kind)) lookouts.push_back(&lookout);
    });

    crowd_.gather(*entities_, [&](Kind kind) { return (table.concerns[index_of(kind)] & on_watch) != 0; });
    kinds_ = {};
    for (const Entity* lookout : lookouts) {
        const KindSet& partners = table.looked_for[index_of(lookout->kind)];
        const auto note = [&](const Body& other) {
            if (!partners.has(other.kind)) return;
            kinds_.add(lookout->kind);
            kinds_.add(other.kind);
        };
        crowd_.each_overlapping(*lookout, note);
        if (partners.meets(kind_tables.terrain)) entities_->terrain().each_under(box_of(*lookout), note);
    }
}

/// The plain way: each pair of kinds, and each pair of their members.
bool Survey::misses_nothing() const {
    bool missed = false;
    dispatch().meeters.each_also_in(entities_->present(), [&](Kind one) {
        dispatch().partners[index_of(one)].each_also_in(entities_->present(), [&](Kind other) {
            if (kinds_.has(one) && kinds_.has(other)) return;
            for (const auto& [kind, partner] : {std::pair{one, other}, {other, one}})
                for (const Entity& entity : entities_->each_exactly(kind)) {
                    const Box box = box_of(entity);
                    for (const Entity& second : entities_->each_exactly(partner))
                        missed = missed || (&second != &entity && overlap(box, box_of(second)));
                    if (has_flag(partner, kind_flag::terrain))
                        entities_->terrain().each_in(partner, box, [&](const Body&) { missed = true; });
                }
        });
    });
    return !missed;
}

}  // namespace whipcrack
