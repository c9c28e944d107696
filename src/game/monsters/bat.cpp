// The Bat hangs until he passes below, then flies straight at him.
#include "game/monsters/flight.hpp"

namespace whipcrack {
namespace {

void create_bat(Play& play, Actor& bat) {
    create_monster(play, bat);
    bat.status = Status::Hanging;
}

/// quirk(drifting-roost): it keeps its speed as it hangs, and so creeps along the ceiling.
void step_bat(Play& play, Actor& bat) {
    if (!in_view(play, bat)) return;
    move(play, bat);
    if (crushed(play, bat)) bat.hit_points = -999;
    if (bat.hit_points < 1) die(play, bat);
    const Point prey = offset_to_player(play, bat);
    if (bat.status == Status::Hanging) {
        watch_from_perch(play, bat, length(prey.x, prey.y));
        bat.show(Sprite::BatHang);
    } else if (is_prey(play.player)) {
        hunt_by_air(play, bat, length(prey.x, prey.y), 1);
        bat.show(prey.x < 0 ? Sprite::BatLeft : Sprite::BatRight);
    } else {
        seek_perch(play, bat, 1);
    }
}

}  // namespace

const Behaviour behaviour::bat{.create = create_bat, .step = step_bat};

}  // namespace whipcrack
