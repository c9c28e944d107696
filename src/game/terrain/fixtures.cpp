// Lamps, and the golden door.
#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"

namespace whipcrack {
namespace {

void try_sceptre(Play& play, Entity& door, Portable& sceptre) {
    if (!sceptre.held) return;
    if (!play.run.has(Gear::Hedjet))
        return play.say(100, "THE SCEPTRE TURNS IN THE LOCK,", "BUT THE DOOR WANTS A KING.");
    slip_from_hands(play, sceptre);
    play.destroy(sceptre);
    play.sound(Sound::ChestOpen);
    play.spawn(Kind::GoldenExit, door.x, door.y);
    play.destroy(door);
}

}  // namespace

const Behaviour behaviour::lamp = Rules<Entity>{.create = [](Play&, Entity& hung) { hung.image_speed = 0.5_r; }};

const Behaviour behaviour::golden_door = Rules<Entity>{.meetings = {{{Kind::Sceptre, rule<try_sceptre>}}}};

}  // namespace whipcrack
