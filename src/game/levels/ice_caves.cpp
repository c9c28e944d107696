// The Ice Caves' UFOs, Yetis and springs.
#include "game/levels/population.hpp"

namespace whipcrack {
namespace {

bool is_ledge(Play& play, const Body& block) { return block.y > 16 && block.y < 592 && !is_covered(play, block); }

void add_flier(Play& play, const Body& block) {
    if (has_room_below(play, block)) maybe_hang_scarab(play, block);
    else if (is_ledge(play, block) && play.random.one_in(play.level.yeti_lair ? 90 : 30))
        play.spawn(Kind::Ufo, block.x, block.y - 16);
}

void add_spring_or_yeti(Play& play, const Body& block) {
    const Real x = block.x;
    const Real y = block.y;
    if (!is_ledge(play, block) || play.at(Kind::Monster, x + 8, y - 8) != nullptr ||
        play.at(Kind::Spikes, x + 8, y - 1) != nullptr || distance_to_entrance(play, block) <= 64)
        return;
    if (play.random.one_in(10) && block.sprite == Sprite::Dark && !play.solid_within(x, y - 64, x + 15, y - 1) &&
        play.distance(block, Kind::Exit) > 64)
        play.spawn(Kind::SpringTrap, x, y - 16);
    else if (play.random.one_in(20)) play.spawn(Kind::Yeti, x, y - 16);
}

}  // namespace

void populate_ice(Play& play) {
    play.each_body(Kind::Solid, [&](const Body& block) {
        if (play.level.plan.shop_at(block.x, block.y)) return;
        if (!is_near_start(play, block)) add_flier(play, block);
        add_spring_or_yeti(play, block);
        scatter_loot(play, block);
    });
}

}  // namespace whipcrack
