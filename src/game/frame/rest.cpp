#include "game/frame/rest.hpp"

#include "game/core/dispatch.hpp"

namespace whipcrack {

Rest rest_of(Play& play, Entity& entity) {
    const Behaviour& rules = dispatch().of[index_of(entity.kind)];
    if (rules.outside_room != nullptr && !Probe(play.world.area()).meets(extent_of(entity))) return Rest::None;
    return rules.rest != nullptr ? rules.rest(play, entity) : Rest::ForGood;
}

/// No rule that allows such a rest sees past the margins. They grow to whole cells, so that they seldom change.
void Sentry::mind_all() {
    const auto watch = [&](Rest rest, const Box& area, int margin) {
        const int left = (area.left - margin) & -cell_size;
        const int top = (area.top - margin) & -cell_size;
        const int slack = (2 * margin) + cell_size + 1;
        play_.world.entities.watch(
            rest, {left, top, left + area.right - area.left + slack, top + area.bottom - area.top + slack});
    };
    view_x_ = play_.view.x;
    view_y_ = play_.view.y;
    hero_ = hero_position();
    watch(Rest::WhileUnseen, play_.view.box(), 24);
    watch(Rest::WhileAlone, box_with(round_four(hero_, hero_)), 32);
}

bool all_may_rest(Play& play) {
    const Sentry sentry(play);
    Entities& entities = play.world.entities;
    return play.leaving() || std::ranges::all_of(entities.awake(), [&](Slot slot) {
               return entities[slot].rest == Rest::None || rest_of(play, entities[slot]) != Rest::None;
           });
}

}  // namespace whipcrack
