#include "game/frame/rest.hpp"

#include "game/core/dispatch.hpp"
#include "game/frame/survey.hpp"

namespace whipcrack {

Repose rest_of(Play& play, Entity& entity) {
    const Behaviour& rules = play.table.of[index_of(entity.kind)];
    if (rules.outside_room != nullptr && !Probe(play.world.area()).meets(extent_of(entity))) return Rest::None;
    Repose repose = rules.rest != nullptr ? rules.rest(play, entity) : Rest::ForGood;
    repose.idles =
        repose.has_vigil && (rules.on_draw != nullptr || play.table.ruled_timers[index_of(entity.kind)].any_runs());
    repose.is_met = play.table.outlooks[index_of(entity.kind)].meets_any;
    return repose.rest != Rest::None && is_clear_of_partners(play, entity) ? repose : Rest::None;
}

bool all_may_rest(Play& play) {
    mind_neighbours(play);
    Entities& entities = play.world.entities;
    return play.leaving() || std::ranges::all_of(entities.awake(), [&](Slot slot) {
               Entity& entity = entities[slot];
               if (entity.rest == Rest::None) return true;
               const Repose repose = rest_of(play, entity);
               return repose.rest != Rest::None && (entity.keeps_vigil || !repose.has_vigil);
           });
}

}  // namespace whipcrack
