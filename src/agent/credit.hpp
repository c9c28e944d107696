// The game counts every monster that dies, by a trap or by Olmec too. An agent is credited only with those that die
// soon after a blow of its own has landed.
#pragma once

#include "game/world/world.hpp"
#include "session/keys.hpp"

namespace whipcrack::agent {

/// Whether the player has just used up a bomb or rope by its key. A Monkey can take one too, and Item takes one out.
inline bool has_used(const World& world, Action supply, int before, int now) {
    return now < before && (keys_down(world) & key_of(supply)) != 0 && !world.player.intent.item_pressed;
}

class Credit {
public:
    void begin(const World& world) {
        blows_ = blows_in(world);
        hits_ = world.deeds.hits;
        bombs_ = world.run.bombs;
        held_ = world.player.grip.thing;
        frames_in_flight_ = frames_left_ = 0;
    }

    /// Call it after each frame. Says whether a kill on that frame is the player's.
    bool note(const World& world) {
        constexpr int frames_for_a_death = 60;
        note_missiles(world);
        const bool struck = std::exchange(blows_, blows_in(world)) < blows_in(world);
        const bool hit = std::exchange(hits_, world.deeds.hits) < world.deeds.hits && frames_in_flight_ > 0;
        frames_left_ = struck || hit ? frames_for_a_death : std::max(frames_left_ - 1, 0);
        return frames_left_ > 0;
    }

private:
    static int blows_in(const World& world) { return world.deeds.stomps + world.deeds.lashes; }

    void note_missiles(const World& world) {
        constexpr int frames_for_a_shot = 60;
        constexpr int frames_for_a_bomb = 200;
        const Player& player = world.player;
        const Ref held = std::exchange(held_, player.grip.thing);
        const bool used_hands = held && (player.intent.attack_pressed || player.intent.attack_released);
        frames_in_flight_ = std::max(frames_in_flight_ - 1, used_hands && !player.swinging ? frames_for_a_shot : 0);
        const int bombs_before = std::exchange(bombs_, world.run.bombs);
        if (has_used(world, Action::Bomb, bombs_before, bombs_) || (used_hands && !player.grip))
            frames_in_flight_ = frames_for_a_bomb;
    }

    int blows_ = 0;
    int hits_ = 0;
    int bombs_ = 0;
    Ref held_;
    int frames_in_flight_ = 0;  ///< Left for what the player threw, shot or lit to hit something.
    int frames_left_ = 0;
};

}  // namespace whipcrack::agent
