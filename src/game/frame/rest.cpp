#include "game/frame/rest.hpp"

#include "game/core/dispatch.hpp"
#include "game/frame/survey.hpp"

namespace whipcrack {

Rest rest_of(Play& play, Entity& entity) {
    const Behaviour& rules = dispatch().of[index_of(entity.kind)];
    if (rules.outside_room != nullptr && !Probe(play.world.area()).meets(extent_of(entity))) return Rest::None;
    const Rest rest = rules.rest != nullptr ? rules.rest(play, entity) : Rest::ForGood;
    return rest != Rest::None && is_clear_of_partners(play.world.entities, entity) ? rest : Rest::None;
}

bool all_may_rest(Play& play) {
    mind_neighbours(play);
    Entities& entities = play.world.entities;
    return play.leaving() || std::ranges::all_of(entities.awake(), [&](Slot slot) {
               return entities[slot].rest == Rest::None || rest_of(play, entities[slot]) != Rest::None;
           });
}

}  // namespace whipcrack
