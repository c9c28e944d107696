// Going through doors.
#include "game/core/costume.hpp"
#include "game/core/depths.hpp"
#include "game/items/bomb.hpp"
#include "game/items/handling.hpp"
#include "game/items/idol.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/signs.hpp"
#include "game/monsters/damsel.hpp"
#include "game/monsters/monkey.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

constexpr int frames_safe_in_doorway = 999;

bool walks_into(Play& play, const Entity& hero, Kind door) {
    const Player& player = play.player;
    return player.intent.up && player.on_ground() && !player.helpless() && !player.swinging &&
           !is_exiting(play.world) && play.at(door, hero.x, hero.y) != nullptr;
}

/// Light things come along. A bomb or rope goes back in the bag, and what he stowed for it comes instead.
void pack(Play& play, Portable& thing) {
    if (thing.heavy) return release_held(play);
    const bool from_bag = thing.kind == Kind::Bomb || thing.kind == Kind::ThrownRope;
    play.run.carried = from_bag ? play.player.favourite : thing.kind;
    if (thing.kind == Kind::Bomb && as<Bomb>(thing).armed) return release_held(play);
    if (from_bag) ++(thing.kind == Kind::Bomb ? play.run.bombs : play.run.ropes);
    destroy_held(play);
}

void hand_in(Play& play, Entity& hero, Portable& thing) {
    if (thing.is(Kind::GoldIdol)) {
        play.record(&Statistics::idols_sold);
        play.run.money += cash_in_idol(play, thing, hero);
    } else if (thing.kind != Kind::Damsel) {
        pack(play, thing);
    } else if (auto& damsel = as<Damsel>(thing); damsel.hit_points > 0) {
        play.record(&Statistics::damsels_saved);
        rescue_damsel(play, damsel, hero, Sprite::DamselExit);
    } else {
        damsel.doing = Damsel::Thrown;
        damsel.held = false;
    }
    empty_hands(play);
}

void start_leaving(Play& play, Entity& hero) {
    hero.show(costume(play.world).exit);
    hero.image_speed = 0.5_r;
    hero.depth = depth::in_doorway;
    play.player.in_control = false;
    play.player.frames_invincible = frames_safe_in_doorway;
    if (play.player.door != Kind::TunnelManDoor) play.music(SoundAction::StopMusic);
    play.sound(Sound::Steps);
}

}  // namespace

void enter_plain_door(Play& play, Entity& hero) {
    if (!walks_into(play, hero, Kind::PlainDoor)) return;
    Portable* const thing = held(play);
    if (play.world.room != Room::Olmec) release_held(play);
    else if (thing != nullptr) pack(play, *thing);
    else play.run.carried = Kind::None;
    empty_hands(play);
    if (const Entity* door = play.met_at(Kind::PlainDoor, hero, hero.x, hero.y)) hero.x = door->x + 8;
    const Entity* door = play.at(Kind::PlainDoor, hero.x, hero.y);
    play.player.door = door != nullptr ? door->kind : Kind::PlainDoor;
    start_leaving(play, hero);
}

void enter_exit(Play& play, Entity& hero) {
    if (!walks_into(play, hero, Kind::Exit)) return;
    Run& run = play.run;
    play.player.nocked = Nocked::Nothing;
    run.carried = Kind::None;
    if (Portable* const thing = held(play)) hand_in(play, hero, *thing);
    if (const Entity* door = play.met_at(Kind::Exit, hero, hero.x, hero.y)) hero.move_to(door->x + 8, door->y + 8);
    run.money += run.uncounted_money;
    run.level_money += run.uncounted_money;
    run.uncounted_money = 0;
    start_leaving(play, hero);

    if (run.thief_level > 0) --run.thief_level;
    ++run.level;
    if (play.at(Kind::MarketExit, hero.x, hero.y) != nullptr) run.bound_for_black_market = true;
    if (play.at(Kind::GoldenExit, hero.x, hero.y) != nullptr) run.city_of_gold = true;
    if (const auto* door = as<Labelled>(play.at(Kind::Exit, hero.x, hero.y))) follow_door_label(play, *door);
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
