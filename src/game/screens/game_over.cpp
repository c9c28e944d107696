#include "game/screens/game_over.hpp"

#include "game/levels/progress.hpp"

namespace whipcrack {
namespace {

using GameOverStage = GameOver::Stage;
constexpr int frames_between_lines = 50;

}  // namespace

void run_game_over(Play& play, Entity& game) {
    GameOver& screen = play.world.screens.game_over;
    if (screen.stage == GameOverStage::Hidden) {
        screen.stage = GameOverStage::Heading;
        game.start_timer(game_over_timer::caption, frames_between_lines);
    }
    if (screen.stage != GameOverStage::Score) return;
    const int left = play.run.money - screen.money_shown;
    screen.money_shown += left > 1000 ? 1000 : std::min(left, 100);
}

void show_game_over_caption(Play& play, Entity& game) {
    GameOverStage& stage = play.world.screens.game_over.stage;
    stage = std::max(stage, GameOverStage::Caption);
    game.start_timer(game_over_timer::score, frames_between_lines);
}

void show_final_score(Play& play, Entity& /*game*/) { play.world.screens.game_over.stage = GameOverStage::Score; }

void answer_game_over(Play& play) {
    GameOver& screen = play.world.screens.game_over;
    if (!play.pressed(Action::Attack) && !play.start_pressed()) return;
    if (screen.money_shown < play.run.money || screen.stage != GameOverStage::Score) {
        screen = {GameOverStage::Score, play.run.money};
        return;
    }
    if (play.world.in_generated_level())
        ++play.world.statistics.deaths_by_level[static_cast<std::size_t>(std::clamp(play.run.level, 1, 16) - 1)];
    leave_game_over(play);
}

}  // namespace whipcrack
