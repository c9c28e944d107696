// What he says on arriving in an unusual level.
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

constexpr int remark_frames = 200;
constexpr int frames_to_next = 210;

constexpr const char* of_water = "SOMEWHERE BELOW, A RIVER ROARS.";
constexpr const char* of_chanting = "VOICES ARE CHANTING KALI'S NAME.";

/// Says whether the level has more to remark on.
bool remark_on_features(Play& play, bool with_cemetery) {
    const Level& level = play.level;
    const auto remark = [&](const char* words, bool more) {
        play.say(remark_frames, words);
        return more;
    };
    if (level.snake_pit) return remark("SO MUCH HISSING. WHY SNAKES?", false);
    if (level.cemetery && with_cemetery) return remark("THESE GRAVES WILL NOT STAY SHUT.", level.lake);
    if (level.lake) return remark(of_water, false);
    if (level.yeti_lair) return remark("SOMETHING BIG AND SHAGGY LIVES HERE.", false);
    if (level.alien_ship) return remark("ANOTHER MIND BRUSHES AGAINST MINE.", false);
    // quirk(city-announced-twice): the second remark comes here again, before the pit's.
    if (play.run.city_of_gold) return remark("GOLD! THE WHOLE CITY IS GOLD!", level.sacrificial_pit);
    return level.sacrificial_pit && remark(of_chanting, false);
}

}  // namespace

void make_first_remark(Play& play, Entity& hero) {
    if (play.world.room == Room::Tutorial) return;
    if (play.level.dark && play.run.has(Gear::Hedjet)) play.say(remark_frames, "THE HEDJET LIGHTS MY WAY.");
    else if (play.level.dark) play.say(remark_frames, "PITCH BLACK DOWN HERE.", "THERE ARE FLARES IN THAT CRATE.");
    else if (play.level.black_market) play.say(remark_frames, "SO THIS IS THE BLACK MARKET.");
    else if (!remark_on_features(play, true)) return;
    hero.start_timer(player_timer::second_remark, frames_to_next);
}

void make_second_remark(Play& play, Entity& hero) {
    if (remark_on_features(play, play.level.dark)) hero.start_timer(player_timer::third_remark, frames_to_next);
}

void make_third_remark(Play& play, Entity& /*hero*/) {
    if (play.level.lake) play.say(remark_frames, of_water);
    else if (play.level.sacrificial_pit) play.say(remark_frames, of_chanting);
}

}  // namespace whipcrack
