// A monster and the player, or his whip, touching.
#pragma once

#include "game/monsters/monster.hpp"

namespace whipcrack {

enum class Touch : std::uint8_t { None, Stomp, Bite };

/// By the monster's StompRule. While he is invincible, what would be a bite is nothing.
Touch touch_between(const Play& play, const Monster& monster);

/// He bounces, and it loses hit points. It dies in its own next step.
void take_stomp(Play& play, Monster& monster);

void bounce_off_head(Play& play);

/// One drop under his feet, if he wears the Spike Shoes.
void bleed_on_spikes(Play& play, const Monster& monster);

/// A stomp that knocks it out.
void take_stunning_stomp(Play& play, Monster& monster);

void bite(Play& play, const Entity& biter, Cause cause);

/// A bite that also throws him up if he is above it.
void buffet(Play& play, const Entity& biter, Cause cause);

/// What most monsters do.
void touch_player(Play& play, Monster& monster, Entity& hero);

void take_lash(Play& play, Monster& monster, Entity& blade);

/// Ends the time for which a monster that has been provoked, shoved or grazed ignores the whip.
inline constexpr Timer provocation_over{0};

}  // namespace whipcrack
