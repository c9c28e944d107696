// The Scarab of dark levels is treasure that flits away from him.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Species scarab_species{.hit_points = 1, .bounds = {4, 4, 12, 12}, .image_speed = 0.5_r, .bloodless = true};

constexpr int value_in(Area area) { return area == Area::Mines ? 4000 : area == Area::Jungle ? 8000 : 12000; }

void create_scarab(Play& play, Monster& scarab) {
    create_monster(play, scarab);
    scarab.frames_to_go = play.random.roll(10, 30);
}

void glitter(Play& play, Monster& scarab) {
    for (int spark = 0; spark < 3; ++spark)
        play.spawn(Kind::FlareSpark, play.random.beyond(scarab.x + 6, scarab.y + 6, 0, 4));
}

void be_squashed(Play& play, Monster& scarab) {
    shower_sparks(play, scarab, 3);
    play.destroy(scarab);
}

Real slowed(Real speed) {
    if (speed > 0) speed -= 0.5_r;
    if (speed < 0) speed += 0.5_r;
    return abs(speed) < 1 ? 0 : speed;
}

void flit(Play& play, Monster& scarab) {
    const Point threat = offset_to_player(play, scarab);
    const bool flees = length(threat.x, threat.y) < 64;
    const Point stride = heading(flees ? direction_of(threat.x, threat.y) + 180 : play.random.roll(0, 360), 4);
    scarab.set_velocity(stride.x, stride.y);
    scarab.frames_to_go = play.random.roll(10, 30);
}

void step_scarab(Play& play, Monster& scarab) {
    if (!in_view(play, scarab)) return;
    move(play, scarab);
    if (crushed(play, scarab)) scarab.hit_points = 0;
    if (scarab.hit_points < 1) be_squashed(play, scarab);

    scarab.set_velocity(slowed(scarab.vx), slowed(scarab.vy));
    if (scarab.at_rest() && --scarab.frames_to_go == 0) flit(play, scarab);
    if (scarab.vx > 0 && wall_at(play, scarab, Facing::Right)) scarab.vx = -scarab.vx;
    if (scarab.vx < 0 && wall_at(play, scarab, Facing::Left)) scarab.vx = -scarab.vx;
    if (scarab.vy < 0 && under_ceiling(play, scarab)) scarab.vy = -scarab.vy;
    if (scarab.vy > 0 && on_floor(play, scarab)) scarab.vy = -scarab.vy;
}

void be_caught(Play& play, Monster& scarab, Entity& /*hero*/) {
    play.run.earn(value_in(play.run.area));
    ++play.run.tally[Tallied::Scarab];
    play.sound(Sound::Coin);
    play.destroy(scarab);
}

}  // namespace

const MonsterBehaviour behaviour::scarab{scarab_species, Rules<Monster>{
                                                             .create = rule<create_scarab>,
                                                             .destroy = rule<glitter>,
                                                             .step = rule<step_scarab>,
                                                             .rest = rule<rest_unseen>,
                                                             .meetings = {{{Kind::Character, rule<be_caught>}}},
                                                         }};

}  // namespace whipcrack
