// The parts of the picture, from back to front. render.cpp calls them.
#pragma once

#include "game/world/world.hpp"
#include "media/draw/canvas.hpp"
#include "media/hud/control_names.hpp"

namespace whipcrack {

enum class Extent : std::uint8_t { View, WholeRoom };

/// The Temple shares its room with the Mines, but not its back wall.
inline Background shown_for(const World& world, Background background) {
    const bool in_temple = world.in_generated_level() && world.run.area == Area::Temple;
    return in_temple && background == Background::Cave ? Background::Temple : background;
}

/// The backgrounds and all that stands before them. The whole room has what is asleep, too.
void draw_room(Canvas& canvas, const World& world, const RoomLayout& layout, Extent extent);

void draw_entity(Canvas& canvas, const World& world, const Entity& entity);
void draw_darkness(const World& world, Picture& screen);

namespace tally_row {
inline constexpr int found = 72;
inline constexpr int felled = 94;
inline constexpr int earned = 116;
}  // namespace tally_row

/// Game over, the tally's lines, and messages.
void draw_captions(Canvas& canvas, const World& world, const ControlNames& names);
/// The text and the fades of the intro, the title, the high scores, the challenges, the menu and the ending.
void draw_screen_text(Canvas& canvas, const World& world, const ControlNames& names);

/// Minutes and seconds.
Line clock_time(int seconds);

Line press_attack(const ControlNames& names, std::string_view to);

void draw_counter(Canvas& canvas, int x, Sprite icon, int count);

void draw_pause(Canvas& canvas, const World& world, const ControlNames& names);

/// How a stowable item is shown in the HUD and between levels.
Sprite picture_of_item(Kind kind);

void draw_backdrop(Canvas& canvas, const World& world, const RoomLayout& layout);

/// The first of a family that is awake, or null.
const Entity* find_awake(const World& world, Kind family);

}  // namespace whipcrack
