// Where things are on the editor's screen for a finger, which is 320x240 so that its words can be read on a phone.
#pragma once

#include <vector>

#include "shell/editor/commands.hpp"

namespace whipcrack::editor {

/// What lies between the status line and the bar of buttons.
enum class Sheet : std::uint8_t { Level, Tiles, Tools };

/// The part of the level that is in view.
struct Lens {
    int tile = 0;  ///< Its size on the screen.
    int left = 0;  ///< In pixels of the level at that size. Less than 0 if there is room to spare.
    int top = 0;
};

struct FingerState {
    Sheet sheet = Sheet::Level;
    int shelf = 0;         ///< Of the palette, on the sheet of tiles.
    bool scrolls = false;  ///< A drag moves the view, and uses no tool.
    Lens lens;
};

struct FingerButton {
    Box box;
    std::string_view label;
    char tile = '\0';  ///< To show as well, if any.
    bool is_lit = false;
    bool is_idle = false;
    std::function<void()> press;
};

inline constexpr int status_height = 12;

Box finger_view(const Bench& bench);
/// Those of the sheet that is up. They act on `bench` and `state`.
std::vector<FingerButton> finger_buttons(Bench& bench, FingerState& state);

/// The size of tile that a finger can hit.
int closest_zoom(const Bench& bench);
/// Keeps the level in the view.
void move_lens(Lens& lens, const Box& view, int left, int top);
void centre_lens(Lens& lens, const Box& view, Spot spot);
/// The nearest square in view.
Spot spot_under(const Lens& lens, const Box& view, double x, double y);
Box box_under(const Lens& lens, const Box& view, Spot spot);

}  // namespace whipcrack::editor
