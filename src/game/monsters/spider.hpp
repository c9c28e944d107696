// What the two sizes of spider share.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

inline constexpr Timer next_hop{0};

/// Whether a hanging one drops: its ceiling is gone, or he is right below.
inline bool lets_go(Play& play, const Monster& spider, int middle) {
    const Entity& hero = play.hero();
    return !play.solid_at(spider.x, spider.y - 16) ||
           (hero.y > spider.y && abs(hero.x - (spider.x + middle)) < 8 && play.distance(spider, Kind::Character) < 90);
}

inline void drop_as(Play& play, Monster& hanging, Kind hopping) {
    play.spawn<Monster>(hopping, hanging.x, hanging.y).hit_points = hanging.hit_points;
    play.destroy(hanging);
}

/// quirk(wall-hugging-spider): it turns towards a wall that it meets, not away.
inline void cling_to_walls(Play& play, Monster& spider) {
    if (wall_at(play, spider, Facing::Right)) spider.vx = 1;
    if (wall_at(play, spider, Facing::Left)) spider.vx = -1;
}

inline void hop_at_player(Play& play, Monster& spider, int middle, int least_speed) {
    spider.vy = -play.random.roll(least_speed, least_speed + 3);
    spider.vx = 2.5_r * sign(facing_towards(play.hero().x, spider.x + middle));
}

template <class Own>
void maybe_tire(Play& play, Own& spider) {
    if (!play.random.one_in(4)) return;
    switch_to(spider, Own::Idle);
    spider.set_velocity(0, 0);
}

}  // namespace whipcrack
