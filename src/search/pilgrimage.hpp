// The way to the City of Gold: the Black Market for the Ankh, a death by the Moai for the Hedjet, the Tomb Lord for the
// Sceptre, and the golden door.
#pragma once

#include "search/chart.hpp"
#include "search/playing.hpp"

namespace whipcrack::search {

/// The next thing to do in a level. The last is always a door.
Aim aim_towards_city(const World& world);

/// Keys to play after an errand, as no search would choose to die.
Keys rite_due(const World& world);

/// For the start of a level: whether the City can still be reached, or has been.
bool is_on_course_for_city(const World& world);

}  // namespace whipcrack::search
