// A run's picture, and what is written over it.
#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "shell/run/readouts.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/welcome.hpp"

namespace whipcrack {

void RunPage::draw_game(Picture& picture, double between) {
    if (game_.is_at_welcome()) return draw_welcome(*looks_, picture, shell_->controls());
    const double part = can_blend_ ? transport_.part_of_frame(between) : 1;
    const World& world = part < 1 ? smoother_.blend(tape().world(), part) : tape().world();
    render(world, *looks_, picture, shell_->controls().names());
    Canvas canvas(*looks_, picture);
    racing_.draw_ghosts(world, canvas);
    draw_overlays(world, *looks_, shell_->sitting().overlays, whole_screen, picture);
}

void RunPage::draw(Picture& picture, double between) {
    if (showpiece_.draw(picture)) return;
    draw_game(picture, between);
    if (game_.is_at_welcome()) return;
    if (game_.is_watching()) return timeline_.draw(picture);
    Painter painter(*looks_, picture);
    if (const Preferences& wanted = shell_->profile().preferences(); wanted.timer)
        draw_timer(painter, tape(), racing_.bests(), racing_.category(), wanted.game_clock);
    if (tape().world().room == Room::Highscores && !game_.counts())
        painter.tag(4, 4, "PRACTICE: THESE ARE NOT SAVED", colour::gold);
    draw_epitaph(painter, tape(), shell_->controls());
    draw_transport(painter, transport_, tape(), shell_->controls());
}

}  // namespace whipcrack
