#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

void add_debris(Play& play, Kind kind, Real x, Real y, int pieces) {
    constexpr int most_debris = 16;
    for (int piece = 0; piece < pieces; ++piece)
        if (play.count(Kind::Debris) < most_debris) play.spawn(kind, x, y);
}

}  // namespace

void spill_blood(Play& play, Real x, Real y, int drops) { add_debris(play, Kind::Blood, x, y, drops); }

void explode(Play& play, Real x, Real y, bool is_players) {
    set_off_blast(play, x, y, is_players);
    throw_flames(play, x, y);
}

void throw_flames(Play& play, Real x, Real y) {
    if (play.world.settings.high_detail) add_debris(play, Kind::Flame, x, y, 3);
}

void notice_water(Play& play, const Entity& item, bool& swimming) {
    const bool in_water = play.water_at(item.x, item.y);
    if (in_water && !swimming) splash(play, item.x, item.y);
    swimming = in_water;
}

void splash(Play& play, Real x, Real y) {
    play.spawn(Kind::Splash, x, y);
    play.sound(Sound::Splash);
}

void kick_up_dust(Play& play, Real x, Real y) {
    play.spawn(Kind::Poof, x - 4, y + 6).vx = -0.4_r;
    play.spawn(Kind::Poof, x + 4, y + 6).vx = 0.4_r;
}

void scatter_skeleton(Play& play, Point bones, Point skull) {
    for (int bone = 0; bone < 3; ++bone) play.spawn(Kind::Bone, bones);
    Entity& head = play.spawn(Kind::Skull, skull);
    head.vy = -play.random.roll(1, 3);
    head.vx = play.random.difference(0, 3);
}

}  // namespace whipcrack
