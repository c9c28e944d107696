// The Bat hangs until he passes below, then flies straight at him.
#include "game/monsters/flight.hpp"

namespace whipcrack {
namespace {

constexpr Species bat_species{.hit_points = 1,
                              .bounds = {2, 2, 14, 14},
                              .image_speed = 0.5_r,
                              .cause = Cause::Bat,
                              .tallied = Tallied::Bat,
                              .nameless = true,
                              .tile = 'b'};

struct Bat : Monster {
    enum class Doing : std::uint8_t { Hanging, Flying };
    using enum Doing;

    Doing doing = Hanging;
};

/// quirk(drifting-roost): it keeps its speed as it hangs, and so creeps along the ceiling.
void step_bat(Play& play, Bat& bat) {
    if (!in_view(play, bat)) return;
    move(play, bat);
    if (crushed(play, bat)) bat.hit_points = 0;
    if (bat.hit_points < 1) die(play, bat);
    const Point prey = offset_to_player(play, bat);
    if (is_doing(bat, Bat::Hanging)) {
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

const MonsterBehaviour behaviour::bat{bat_species, Rules<Bat>{.step = rule<step_bat>, .rest = rule<rest_unseen>}};

}  // namespace whipcrack
