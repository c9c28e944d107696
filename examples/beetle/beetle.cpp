// The Beetle walks from wall to wall. Once hurt, it hurries.
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Species beetle_species{.hit_points = 2, .bounds = squat, .image_speed = 0.2_r, .tile = 'e'};

struct Beetle : Monster {
    enum class Doing : std::uint8_t { Strolling, Hurrying };

    Doing doing = Doing::Strolling;
    int turns = 0;

    void list(Fields& fields) const {
        Monster::list(fields);
        fields.add("turns", turns);
    }
};

void step_beetle(Play& play, Beetle& beetle) {
    if (!endure_world(play, beetle)) return;
    fall(play, beetle);
    if (crushed(play, beetle) || beetle.hit_points < 1) die(play, beetle);
    if (on_floor(play, beetle)) beetle.vy = 0;

    if (beetle.hit_points < beetle_species.hit_points) beetle.doing = Beetle::Doing::Hurrying;
    if (wall_at(play, beetle, beetle.facing)) {
        beetle.turn_round();
        ++beetle.turns;
    }
    beetle.vx = sign(beetle.facing) * (beetle.doing == Beetle::Doing::Hurrying ? 2 : 1);
}

}  // namespace

const MonsterBehaviour behaviour::beetle{beetle_species,
                                         Rules<Beetle>{.create = rule<create_walker>, .step = rule<step_beetle>}};

}  // namespace whipcrack
