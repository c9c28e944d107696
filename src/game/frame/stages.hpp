// The stages of a frame, in their order. game/frame.cpp calls them.
#pragma once

#include "game/frame/survey.hpp"

namespace whipcrack {

void read_input(Play& play, Input input);
void begin_steps_and_count_down(Play& play);
void tell_of_keys(Play& play);
void tell_of_mouse(Play& play);
void take_steps(Play& play);
void glide(Play& play);
void notice_leavers(Play& play, Survey& survey);

/// Runs the rules of all pairs that touch.
void hold_meetings(Play& play, Survey& survey);

void end_steps(Play& play);

/// What drawing changes in the original: the view, the order of things and a few counters.
void draw_stage(Play& play);
void draw_and_animate(Play& play);
void follow_with_view(Play& play);

/// Leaves this room for the one that was asked for, or quits.
void change_room(Play& play);

}  // namespace whipcrack
