// Pausing puts everything to sleep, so it changes the order of things.
#include "game/core/behaviour.hpp"
#include "game/core/harm.hpp"
#include "game/frame/stages.hpp"

namespace whipcrack {
namespace {

void pause(Play& play, const Entity& screen) {
    draw_stage(play);
    play.music(SoundAction::MuteMusic);
    play.world.entities.sleep_all(screen);
    play.world.entities.wake_family(Kind::Gamepad);
    play.world.screens.paused = true;
}

/// quirk(waking-pause): the whole level wakes, until its next step puts it back to sleep.
void resume(Play& play) {
    play.world.entities.wake_all();
    play.music(SoundAction::UnmuteMusic);
    play.world.screens.paused = false;
}

void give_up(Play& play) {
    if (!play.world.screens.paused || play.run.life <= 0 || !play.world.in_level()) return;
    resume(play);
    play.hero().set_velocity(3 * sign(play.player.facing), -6);
    play.blame(Kind::None);
    play.run.life = -all_hearts;
    if (!play.run.has(Gear::Ankh) || play.world.buttons.pressed[key::f1]) play.music(SoundAction::StopMusic);
}

void quit_if_paused(Play& play) {
    if (play.world.screens.paused) play.world.quitting = true;
}

void watch_keys(Play& play, Entity& screen) {
    Screens& screens = play.world.screens;
    if (play.pressed(Action::Bomb)) give_up(play);
    else if (play.pressed(Action::Rope)) quit_if_paused(play);
    else if (play.start_pressed() && (screens.paused || !screens.can_pause)) resume(play);
    else if (play.start_pressed() && play.exists(Kind::Hero) && !play.player.dead) pause(play, screen);
    if (!screens.paused && play.world.in_level() && play.player.present && screens.message.frames > 0)
        --screens.message.frames;
}

void take_function_key(Play& play, Entity& /*screen*/, Button button) {
    if (button == key::f1) give_up(play);
    if (button == key::f10) quit_if_paused(play);
}

}  // namespace

const Behaviour behaviour::screen = Rules<Entity>{.create = [](Play&, Entity& screen) { screen.image_speed = 0; },
                                                  .begin_step = rule<watch_keys>,
                                                  .key_pressed = rule<take_function_key>,
                                                  .keys = {key::f1, key::f10},
                                                  .rest = rule<keep_vigil>,
                                                  .vigil = rule<do_nothing>};

}  // namespace whipcrack
