// Doors, signs and lamps.
#include "game/behaviour.hpp"
#include "game/levels/custom.hpp"
#include "game/player/hands.hpp"
#include "game/screens/tutorial.hpp"

namespace whipcrack {
namespace {

void create_labelled(Play& /*play*/, Actor& fixture) {
    fixture.own = own::Label{.secret = fixture.kind == Kind::XMarket};
}
void read_sign(Play& play, Actor& sign, Actor& /*hero*/) {
    if (play.world.room == Room::Tutorial) read_lesson(play, sign);
    else play.say(200, label_of(play, sign));
}

void try_sceptre(Play& play, Actor& door, Actor& sceptre) {
    if (!sceptre.held) return;
    if (!play.run.has(Gear::Hedjet))
        return play.say(100, "THE SCEPTRE TURNS IN THE LOCK,", "BUT THE DOOR WANTS A KING.");
    slip_from_hands(play, sceptre);
    play.destroy(sceptre);
    play.sound(Sound::ChestOpen);
    play.spawn(Kind::XGold, door.x, door.y);
    play.destroy(door);
}

}  // namespace

const Behaviour behaviour::door{.create = create_labelled};
const Behaviour behaviour::message_sign{.create = create_labelled, .meetings = {{{Kind::Character, read_sign}}}};
const Behaviour behaviour::lamp{.create = [](Play&, Actor& hung) { hung.image_speed = 0.5_r; }};

const Behaviour behaviour::golden_door{.meetings = {{{Kind::Sceptre, try_sceptre}}}};

}  // namespace whipcrack
