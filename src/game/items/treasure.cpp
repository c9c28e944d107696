#include "game/items/treasure.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

constexpr Timer become_collectible{0};

const TreasureType& type_of(const Treasure& treasure) {
    return *std::ranges::find(treasure_types, treasure.kind, &TreasureType::kind);
}

void create_treasure(Play& /*play*/, Treasure& treasure) {
    const TreasureType& type = type_of(treasure);
    treasure.bounds = type.bounds;
    treasure.gravity = 0.6_r;
    if (type.is_gem) put_out_of_reach(treasure);
}

/// Unlike an item, it goes by what it touched before it moved, and never bounces off the floor.
void be_tossed(Play& play, Treasure& treasure) {
    const Contacts touching = play.contacts_of(treasure);
    const bool moves = !treasure.at_rest();
    move(play, treasure);
    if (!touching.bottom) treasure.vy += treasure.gravity;
    treasure.vy = at_most(treasure.vy, 8);
    if (moves ? under_ceiling(play, treasure) : touching.top) rebound_from_ceiling(treasure);
    if (touching.side()) bounce_off_wall(treasure);
    if (touching.bottom) {
        scrape_along_floor(treasure);
        ease_out_of_floor(play, treasure);
        treasure.vy = 0;
    }
    ease_off_wall(treasure, touching);
    sink_in_lava(play, treasure);
    if (under_lava(play, treasure)) play.destroy(treasure);
}

int depth_of_treasure(const Play& play) {
    return play.run.has(Gear::Spectacles) || play.run.has(Gear::UdjatEye) ? depth::foremost : depth::behind_ground;
}

void step_treasure(Play& play, Treasure& treasure) {
    if (!play.view.sees(treasure, 16, 16)) return;
    treasure.depth = depth_of_treasure(play);
    if (resting_bed(play, treasure) == Bed::Other) be_tossed(play, treasure);
}

Rest rest_of_treasure(Play& play, const Treasure& treasure) {
    return rest_unseen_or_if(play, treasure, [&] {
        return treasure.depth == depth_of_treasure(play) &&
               (resting_bed(play, treasure) != Bed::Other || stays_put(play, treasure, be_tossed));
    });
}

void turn_to_diamond(Play& play, Entity& gem, Entity& /*ghost*/) {
    play.spawn(Kind::Diamond, gem.x, gem.y);
    play.destroy(gem);
}

}  // namespace

void pop_out_gem(Play& play, const Gems& gems, Real x, Real y) {
    const Kind kind = gems[static_cast<std::size_t>(play.random.roll(0, 2))];
    pop_out(play, play.spawn(kind, x, y));
}

void put_out_of_reach(Treasure& treasure) {
    treasure.collectible = false;
    treasure.start_timer(become_collectible, 20);
}

void collect_treasure(Play& play, Treasure& treasure) {
    if (!treasure.collectible) return;
    const TreasureType& type = type_of(treasure);
    play.run.earn(type.value + (type.value / 4 * static_cast<int>(play.run.area)));
    ++play.run.tally[type.tallied];
    play.sound(type.is_gem ? Sound::Gem : Sound::Coin);
    play.destroy(treasure);
}

const Behaviour behaviour::treasure = Rules<Treasure>{
    .create = rule<create_treasure>,
    .timers = {{{become_collectible, [](Play&, Treasure& gem) { gem.collectible = true; }}}},
    .step = rule<step_treasure>,
    .rest = rule<rest_of_treasure>,
};

const Behaviour behaviour::big_gem = Rules<Entity>{.meetings = {{{Kind::Ghost, rule<turn_to_diamond>}}}};

}  // namespace whipcrack
