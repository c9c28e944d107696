// The game counts every monster that dies, by a trap or by Olmec too. An agent is credited only with those that die
// soon after it has struck, thrown, shot, stomped or lit a bomb.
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
    void begin(const World& world) { *this = {world.player.stomps, world.run.bombs, world.player.grip.thing}; }

    /// Call it after each frame. Says whether a kill on that frame is the player's.
    bool note(const World& world) {
        constexpr int frames_for_a_blow = 60;
        constexpr int frames_for_a_bomb = 200;
        const Player& player = world.player;
        const bool stomped = std::exchange(stomps_, player.stomps) < player.stomps;
        const Ref held = std::exchange(held_, player.grip.thing);
        const bool used_hands = held && (player.intent.attack_pressed || player.intent.attack_released);
        frames_left_ = std::max(frames_left_ - 1, stomped || used_hands || player.swinging ? frames_for_a_blow : 0);
        const int bombs_before = std::exchange(bombs_, world.run.bombs);
        if (has_used(world, Action::Bomb, bombs_before, bombs_) || (used_hands && !player.grip))
            frames_left_ = frames_for_a_bomb;
        return frames_left_ > 0;
    }

    Credit() = default;

private:
    Credit(int stomps, int bombs, Ref held) : stomps_(stomps), bombs_(bombs), held_(held) {}

    int stomps_ = 0;
    int bombs_ = 0;
    Ref held_;
    int frames_left_ = 0;
};

}  // namespace whipcrack::agent
