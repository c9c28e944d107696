#pragma once

#include "game/effects/effects.hpp"

namespace whipcrack {

/// Adds to her favour, and does away with the body.
void accept_offering(Play& play, Entity& victim, Real worth);

/// For a body that is down. She takes it once it has lain still on her altar for 20 frames.
void offer_to_kali(Play& play, Creature auto& victim, Point middle, Real worth) {
    if (victim.held || !victim.at_rest()) {
        victim.frames_to_sacrifice = Flesh::frames_on_altar;
        return;
    }
    if (play.at(Kind::KaliAltar, middle.x, middle.y + 8) == nullptr) return;
    if (victim.frames_to_sacrifice > 0) {
        --victim.frames_to_sacrifice;
        return;
    }
    play.spawn(Kind::Flame, middle);
    play.sound(Sound::SmallExplode);
    bleed(play, victim, middle.x, middle.y, 3);
    accept_offering(play, victim, worth);
}

}  // namespace whipcrack
