// A monster and the player, or his whip, touching.
#pragma once

#include "game/play.hpp"

namespace whipcrack {

enum class Touch : std::uint8_t { None, Stomp, Bite };

/// By the monster's StompRule. While he is invincible, what would be a bite is nothing.
Touch touch_between(const Play& play, const Actor& monster);

/// He bounces, and it loses hit points. It dies in its own next step.
void take_stomp(Play& play, Actor& monster);

void bounce_off_head(Play& play);

/// One drop under his feet, if he wears the Spike Shoes.
void bleed_on_spikes(Play& play, const Actor& monster);

/// A stomp that knocks it out.
void take_stunning_stomp(Play& play, Actor& monster);

void bite(Play& play, const Actor& monster, Cause cause);

/// A bite that also throws him up if he is above it.
void buffet(Play& play, const Actor& monster, Cause cause);

/// What most monsters do.
void touch_player(Play& play, Actor& monster, Actor& hero);

void take_lash(Play& play, Actor& monster, Actor& blade);

/// Ends the time for which a monster that has been provoked, shoved or grazed ignores the whip.
inline constexpr Timer provocation_over{0};

}  // namespace whipcrack
