// Doors, signs and lamps.
#include "game/behaviour.hpp"
#include "game/levels/custom.hpp"

namespace whipcrack {
namespace {

void create_labelled(Play& /*play*/, Actor& fixture) { fixture.own = own::Label{}; }
void read_sign(Play& play, Actor& sign, Actor& /*hero*/) { play.say(200, label_of(play, sign)); }

}  // namespace

const Behaviour behaviour::door{.create = create_labelled};
const Behaviour behaviour::message_sign{.create = create_labelled, .meetings = {{{Kind::Character, read_sign}}}};
const Behaviour behaviour::lamp{.create = [](Play&, Actor& hung) { hung.image_speed = 0.5_r; }};

}  // namespace whipcrack
