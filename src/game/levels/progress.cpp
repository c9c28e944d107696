#include "game/levels/progress.hpp"

#include "game/levels/custom.hpp"

namespace whipcrack {

void prepare_level(Play& play, int level) {
    play.run.level = level;
    play.run.in_progress = true;
    play.go_to(Room::Level);
}

void go_to_tally(Play& play) {
    play.run.in_progress = false;
    play.go_to(play.run.level == 5 ? Room::Transition1x : Room::Transition1);
}

void go_on_from_tally(Play& play) {
    const CustomLevels& custom = play.world.custom;
    play.run.in_progress = true;
    play.level.lake = false;
    if (custom.playing && has_custom_level(play, custom.next.view())) play.go_to(Room::LoadLevel);
    else if (custom.playing || play.run.level > last_level) start_over(play);
    else prepare_level(play, play.run.level);
}

void start_over(Play& play) {
    play.run = {};
    play.level.frames_shaking = 0;
    play.world.screens.message = {};
    if (play.world.character == Character::TunnelMan) {
        play.run.life = 2;
        play.run.bombs = play.run.ropes = 0;
    }
    if (play.world.custom.playing) prepare_custom_level(play, LevelName(play.world.custom.first).view());
    else prepare_level(play, 1);
}

}  // namespace whipcrack
