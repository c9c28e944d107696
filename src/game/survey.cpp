#include "game/survey.hpp"

#include "game/dispatch.hpp"

namespace whipcrack {

const KindSet& Survey::kinds_that_may_meet() {
    if (std::exchange(arrivals_, entities_->arrivals()) != entities_->arrivals() || crowd_.has_moved()) look_afresh();
    return kinds_;
}

void Survey::look_afresh() {
    static constexpr KindSet terrain_kinds = kinds_flagged(kind_flag::terrain);
    const Dispatch& table = dispatch();
    const KindSet& present = entities_->present();
    KindSet concerned;
    FixedVector<const Actor*, Entities<Actor>::capacity> lookouts;
    table.lookouts.each_also_in(present, [&](Kind kind) {
        if (!table.looked_for[index_of(kind)].meets(present)) return;
        concerned |= table.looked_for[index_of(kind)];
        concerned.add(kind);
        for (const Actor& lookout : entities_->each_exactly(kind)) lookouts.push_back(&lookout);
    });

    crowd_.gather(*entities_, concerned);
    kinds_ = {};
    for (const Actor* lookout : lookouts) {
        const KindSet& partners = table.looked_for[index_of(lookout->kind)];
        const auto note = [&](const Body& other) {
            if (!partners.has(other.kind)) return;
            kinds_.add(lookout->kind);
            kinds_.add(other.kind);
        };
        crowd_.each_overlapping(*lookout, note);
        if (partners.meets(terrain_kinds)) entities_->terrain().each_under(box_of(*lookout), note);
    }
}

}  // namespace whipcrack
