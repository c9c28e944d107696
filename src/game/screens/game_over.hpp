#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

namespace game_over_timer {
inline constexpr Timer caption{0};
inline constexpr Timer score{1};
}  // namespace game_over_timer

void run_game_over(Play& play, Entity& game);
void show_game_over_caption(Play& play, Entity& game);
void show_final_score(Play& play, Entity& game);

/// Attack or Escape shows all at once, and a second time moves on.
void answer_game_over(Play& play);

}  // namespace whipcrack
