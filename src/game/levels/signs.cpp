#include "game/levels/signs.hpp"

#include "game/core/behaviour.hpp"
#include "game/levels/custom.hpp"
#include "game/screens/tutorial.hpp"

namespace whipcrack {
namespace {

void read_sign(Play& play, Labelled& sign, Entity& /*hero*/) {
    if (play.world.room == Room::Tutorial) read_lesson(play, sign);
    else play.say(200, label_of(play, sign));
}

}  // namespace

std::string_view label_of(const Play& play, const Labelled& fixture) {
    const LevelText label = fixture.label;
    const std::string_view text = label.length == 0 ? "" : level_text(play, play.world.custom.name.view());
    return text.substr(std::min<std::size_t>(label.start, text.size()), label.length);
}

void follow_door_label(Play& play, const Labelled& door) {
    if (const std::string_view label = label_of(play, door); !label.empty()) play.world.custom.next = label;
}

const Behaviour behaviour::door =
    Rules<Labelled>{.create = [](Play&, Labelled& it) { it.secret = it.kind == Kind::MarketExit; }};
const Behaviour behaviour::message_sign = Rules<Labelled>{.meetings = {{{Kind::Character, rule<read_sign>}}}};

}  // namespace whipcrack
