// Going through doors.
#include "game/items/idol.hpp"
#include "game/levels/custom.hpp"
#include "game/levels/progress.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monkey.hpp"
#include "game/player/costume.hpp"
#include "game/player/hands.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

bool walks_into(Play& play, const Actor& hero, Kind door) {
    const Player& player = play.player;
    return player.intent.up && player.on_ground() && !player.helpless() && !player.swinging &&
           !is_exiting(play.world) && play.at(door, hero.x, hero.y) != nullptr;
}

/// Light things come along. A bomb or rope goes back in the bag, and what he stowed for it comes instead.
void pack(Play& play, Actor& thing) {
    if (thing.heavy) return release_held(play);
    const bool from_bag = thing.kind == Kind::Bomb || thing.kind == Kind::RopeThrow;
    play.run.carried = from_bag ? play.player.favourite : thing.kind;
    if (thing.kind == Kind::Bomb && thing.armed) return release_held(play);
    if (from_bag) ++(thing.kind == Kind::Bomb ? play.run.bombs : play.run.ropes);
    destroy_held(play);
}

void hand_in(Play& play, Actor& hero, Actor& thing) {
    if (thing.is(Kind::GoldIdol)) {
        play.record(&Statistics::idols_sold);
        play.run.money += cash_in_idol(play, thing, hero);
    } else if (thing.kind != Kind::Damsel) {
        pack(play, thing);
    } else if (thing.hit_points > 0) {
        play.record(&Statistics::damsels_saved);
        rescue_damsel(play, thing, hero, Sprite::DamselExit);
    } else {
        thing.status = Status::Thrown;
        thing.held = false;
    }
    empty_hands(play);
}

void start_leaving(Play& play, Actor& hero) {
    hero.show(costume(play.world).exit);
    hero.image_speed = 0.5_r;
    hero.depth = 999;
    play.player.in_control = false;
    play.player.frames_invincible = 999;
    if (play.player.door != Kind::XChange2) play.music(SoundAction::StopMusic);
    play.sound(Sound::Steps);
}

}  // namespace

void enter_plain_door(Play& play, Actor& hero) {
    if (!walks_into(play, hero, Kind::XStart)) return;
    Actor* const thing = held(play);
    if (play.world.room != Room::Olmec) release_held(play);
    else if (thing != nullptr) pack(play, *thing);
    else play.run.carried = Kind::None;
    empty_hands(play);
    if (const Actor* door = play.met_at(Kind::XStart, hero, hero.x, hero.y)) hero.x = door->x + 8;
    const Actor* door = play.at(Kind::XStart, hero.x, hero.y);
    play.player.door = door != nullptr ? door->kind : Kind::XStart;
    start_leaving(play, hero);
}

void enter_exit(Play& play, Actor& hero) {
    if (!walks_into(play, hero, Kind::Exit)) return;
    Run& run = play.run;
    play.player.nocked = Nocked::Nothing;
    run.carried = Kind::None;
    if (Actor* const thing = held(play)) hand_in(play, hero, *thing);
    if (const Actor* door = play.met_at(Kind::Exit, hero, hero.x, hero.y)) hero.move_to(door->x + 8, door->y + 8);
    run.money += run.uncounted_money;
    run.level_money += run.uncounted_money;
    run.uncounted_money = 0;
    start_leaving(play, hero);

    if (run.thief_level > 0) --run.thief_level;
    ++run.level;
    if (play.at(Kind::XMarket, hero.x, hero.y) != nullptr) run.bound_for_black_market = true;
    if (play.at(Kind::XGold, hero.x, hero.y) != nullptr) run.city_of_gold = true;
    if (const Actor* door = play.at(Kind::Exit, hero.x, hero.y)) follow_door_label(play, *door);
    shake_off_monkeys(play, 0);
}

void finish_exit(Play& play) {
    Run& run = play.run;
    if (run.uncounted_money > 0) {
        run.money += run.uncounted_money;
        run.uncounted_money = 0;
    }
    if (play.player.door == Kind::Exit) go_to_tally(play);
    else go_through(play, play.player.door);
    play.level.solids_leave_no_rubble = true;
}

}  // namespace whipcrack
