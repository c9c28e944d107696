// One frame, stage by stage. Once a rule has asked for another room, the stages that are left do nothing.
#include "game/frame/stages.hpp"
#include "game/game.hpp"

namespace whipcrack {

void step(World& world, const Content& content, Input input, FileUse* file_use) {
    if (world.quit || world.stopped()) return;
    world.entities.make_room();
    Play play(world, content, file_use);
    ++world.frames_played;
    world.sounds.clear();

    read_input(play, input);
    begin_steps_and_count_down(play);
    tell_of_keys(play);
    tell_of_mouse(play);
    take_steps(play);
    glide(play);
    Survey survey(play);
    notice_leavers(play, survey);
    hold_meetings(play, survey);
    end_steps(play);
    if (!play.leaving()) {
        world.entities.remove_destroyed();
        draw_and_animate(play);
        world.buttons.forget_changes();
    }
    if (play.leaving()) change_room(play);
}

}  // namespace whipcrack
