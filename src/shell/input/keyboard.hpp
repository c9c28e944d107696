// Turns key presses, which come at any time, into each frame's input.
#pragma once

#include <bitset>
#include <map>
#include <vector>

#include "engine/input/input.hpp"

namespace whipcrack {

/// A `key` is any number that tells physical keys apart. Two may stand for one button, as the shift keys do.
class Keyboard {
public:
    void press(int key, Button button);
    void release(int key);
    void release_all();

    /// The game has jumped to where these buttons are down: it must hear how the keys differ.
    void catch_up(const std::bitset<256>& down);

    /// The input of the next frame. A button changes at most once in it, because the game would miss a tap that
    /// began and ended between two frames; further changes wait their turn.
    std::vector<InputEvent> take_frame();

private:
    bool is_down(Button button) const;

    std::map<int, Button> held_;
    std::vector<InputEvent> waiting_;
};

}  // namespace whipcrack
