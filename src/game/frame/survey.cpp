#include "game/frame/survey.hpp"

namespace whipcrack {

void Survey::measure() {
    if (entities_.awake().size() > most_surveyed) [[unlikely]] {
        is_any_outside_ = true;
        return;
    }
    const Probe room(play_.world.area());
    FourInts outside{};
    lively_boxes_.resize(entities_.lively_count());
    entities_.update_boxes([&, to = lively_boxes_.begin()](FourInts corners, PackedBox box) mutable {
        outside |= room.sides_missed(corners);
        *to++ = box;
    });
    is_any_outside_ = any_lane(outside);
}

[[gnu::always_inline]] inline void Survey::look_from(const Entity& lookout, const Outlook& outlook) {
    const auto try_with = [&](const Body& other) {
        if (outlook.partners.has(other.kind) && &other != &lookout && other.active()) [[unlikely]]
            note(lookout, other);
    };
    const PackedBox noted = entities_.noted_box_of(lookout);
    // Terrain that came would have disturbed it.
    if (outlook.has_terrain && lookout.rest != Rest::WhileUndisturbed) {
        const Box box = box_with(noted.corners());
        const auto may_hold = [&, cells = Cells::nearest_span(box)](const Cells& one, const Cells& other) {
            return cells.bottom - cells.top > 1 ||
                   ((one.row(cells.top) | one.row(cells.bottom) | other.row(cells.top) | other.row(cells.bottom)) &
                    cells.columns) != 0;
        };
        const Terrain& terrain = entities_.terrain();
        if (may_hold(terrain.solid(), terrain.wet())) terrain.each_under(box, try_with);
        if (outlook.has_only_layers && !may_hold(entities_.marks(Layer::Solids), entities_.marks(Layer::Liquids)))
            return;
    }
    const PackedProbe probe(noted);
    if (lookout.rest == Rest::None && entities_.may_any_rest_in(box_with(noted.corners())))
        return entities_.each_overlapping(probe, try_with);
    each_meeting(lively_boxes_, probe, [&](std::size_t index) { try_with(entities_.lively_at(index)); });
}

void Survey::look() {
    holds_ = entities_.awake().size() <= most_surveyed;
    kinds_ = holds_ ? KindSet{} : entities_.present();
    if (!holds_) return;
    spots_noted_ = 0;
    spots_.fill(PackedBox::empty());
    const Dispatch& table = play_.table;
    table.lookouts.each_also_in(entities_.present(), [&](Kind kind) {
        const Outlook& outlook = table.outlooks[index_of(kind)];
        if (!outlook.partners.meets(entities_.present())) return;
        entities_.each_listed(kind, [&](const Entity& lookout) {
            if (lookout.active()) look_from(lookout, outlook);
        });
    });
    assert(misses_nothing());
}

[[gnu::noinline]] void Survey::note(const Entity& lookout, const Body& other) {
    if (is_idle(lookout.kind, other.kind)) return;
    kinds_.add(lookout.kind);
    kinds_.add(other.kind);
    spots_[spots_noted_++ % spots_.size()].include(entities_.noted_box_of(lookout));
}

bool Survey::is_idle(Kind self, Kind other) const {
    const Meeting* const meeting = play_.table.meeting_of(self, other);
    return meeting != nullptr && meeting->is_idle_in(play_.run);
}

bool Survey::has_moved(const Body& body) const {
    if (body.is_terrain || !body.active()) return false;
    const auto& entity = static_cast<const Entity&>(body);
    return PackedBox(extent_of(entity)) != entities_.noted_box_of(entity);
}

/// The plain way: each pair of kinds, and each pair of their members.
bool Survey::misses_nothing() const {
    bool missed = false;
    play_.table.meeters.each_also_in(entities_.present(), [&](Kind one) {
        play_.table.partners[index_of(one)].each_also_in(entities_.present(), [&](Kind other) {
            if (is_idle(one, other)) return;
            for (const auto& [kind, partner] : {std::pair{one, other}, {other, one}})
                for (const Entity& entity : entities_.peek_at_exactly(kind)) {
                    const Box box = box_of(entity);
                    const auto check = [&](const Body& second) {
                        missed = missed || !kinds_.has(one) || !kinds_.has(other) || !may_meet(corners_of(box)) ||
                                 !may_meet(corners_of(Play::any_box(second)));
                    };
                    for (const Entity& second : entities_.peek_at_exactly(partner))
                        if (&second != &entity && overlap(box, box_of(second))) check(second);
                    if (has_flag(partner, kind_flag::terrain)) entities_.terrain().each_in(partner, box, check);
                }
        });
    });
    return !missed;
}

bool is_clear_of_partners(const Play& play, const Entity& entity) {
    const Entities& entities = play.world.entities;
    const Outlook& own = play.table.outlooks[index_of(entity.kind)];
    bool is_clear = true;
    if (own.restful_partners.meets(entities.present()))
        entities.each_overlapping(PackedProbe(extent_of(entity)), [&](const Entity& other) {
            is_clear &= other.rest == Rest::None || &other == &entity || !own.restful_partners.has(other.kind);
        });
    if (own.has_terrain)
        entities.terrain().each_under(box_of(entity),
                                      [&](const Body& block) { is_clear = is_clear && !own.partners.has(block.kind); });
    return is_clear;
}

}  // namespace whipcrack
