// The shell's menus. Each opens over a run.
#pragma once

namespace whipcrack {

class Shell;

void open_main_menu(Shell& shell);
void open_new_game_menu(Shell& shell);
void open_study_menu(Shell& shell);
void open_input_menu(Shell& shell);
void open_speedrun_menu(Shell& shell);
void open_seeds_menu(Shell& shell);
void open_replays_menu(Shell& shell);
void open_settings_menu(Shell& shell);
void open_controls_menu(Shell& shell);

}  // namespace whipcrack
