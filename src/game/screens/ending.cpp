#include "game/screens/ending.hpp"

#include "game/effects/effects.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/physics.hpp"
#include "game/player/costume.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr Timer reach_chest{0};
constexpr Timer chest_opens{1};
constexpr Timer ground_warms{2};
constexpr Timer erupt{3};
constexpr Timer lift_off{4};

void create_vault(Play& play, Actor& /*vault*/) {
    play.world.screens.show = {};
    play.world.win = win_of(play.run, false);
    if (const Actor* walker = play.first(Kind::PDummy); walker != nullptr && play.run.punishments >= 2)
        shackle(play, *walker);
    play.music(SoundAction::StopMusic);
}

void step_vault(Play& play, Actor& vault) {
    if (++vault.counter > 50 && wants_to_skip(play)) play.go_to(Room::End3);
    jolt_view(play);
    if (play.view.x < play.world.room_width - View::width) ++play.view.x;
}

void throw_chest_open(Play& play, Actor& vault) {
    for (Actor& chest : play.each(Kind::BigChest)) {
        chest.show(Sprite::BigChestOpen);
        play.spawn(Kind::BigTreasure, chest.x, chest.y).set_velocity(-3, -4);
    }
    play.sound(Sound::Click);
    vault.start_timer(ground_warms, 20);
}

void start_smoking(Play& play, Actor& /*vault*/) {
    for (Actor& walker : play.each(Kind::PDummy)) walker.status = Status::Waking;
}

void start_eruption(Play& play, Actor& vault) {
    if (const Actor* lift = play.first(Kind::EndPlat)) play.spawn(Kind::LavaSpray, lift->x, lift->y + 30);
    play.level.frames_shaking = 9999;
    vault.start_timer(lift_off, 10);
}

void gather_force(Play& play, Actor& /*vault*/) {
    for (Actor& spray : play.each(Kind::LavaSpray)) spray.gravity = -0.1_r;
}

constexpr Timer leave_vault{0};

void step_spray(Play& play, Actor& spray) {
    spray.y += spray.vy;
    if (spray.vy > -6) spray.vy += spray.gravity;
    if (play.at(Kind::EndPlat, spray.x, spray.y - 1) != nullptr) {
        for (const Kind kind : {Kind::EndPlat, Kind::PDummy, Kind::BigTreasure}) {
            for (Actor& load : play.each(kind)) {
                load.vy = spray.vy;
                load.gravity = 0;
            }
        }
    }
    if (spray.y < -16 && !std::exchange(spray.armed, true)) {
        spray.vy = spray.gravity = 0;
        spray.start_timer(leave_vault, 40);
    }
    play.sound(Sound::Flame, SoundAction::PlayIfSilent);
}

void create_great_treasure(Play& /*play*/, Actor& treasure) {
    treasure.bounds = {0, 0, 32, 32};
    treasure.gravity = 0.6_r;
}

void step_great_treasure(Play& play, Actor& treasure) {
    drift_along(play, treasure);
    if (treasure.vy < 6) treasure.vy += treasure.gravity;
    if (treasure.vy < 0 && under_ceiling(play, treasure)) bounce_off_ceiling(treasure);
    if (against_a_wall(play, treasure)) bounce_off_wall(treasure);
    if (on_floor(play, treasure)) {
        if (treasure.vy > 5) {
            kick_up_dust(play, treasure.x + 16, treasure.y + 24);
            play.sound(Sound::Thump);
        }
        bounce_off_floor(treasure);
        scrape_along_floor(treasure);
    }
    if (abs(treasure.vy) >= 1 || !on_floor(play, treasure, 0)) return;
    treasure.y -= 1;
    treasure.vy = 0;
}

constexpr Timer throw_hero{0};
constexpr Timer throw_treasure{1};
constexpr Timer spit_fire{2};

void create_volcano(Play& /*play*/, Actor& volcano) {
    volcano.start_timer(throw_hero, 50);
    volcano.start_timer(spit_fire, 10);
}

void hurl_hero(Play& play, Actor& volcano) {
    play.spawn(Kind::PlayerSil, 240, 132).set_velocity(-6, -8);
    volcano.start_timer(throw_treasure, 30);
}

void hurl_treasure(Play& play, Actor& /*volcano*/) { play.spawn(Kind::TreasureSil, 240, 132).set_velocity(-6, -8); }

void hurl_fire(Play& play, Actor& volcano) {
    const int x = 224 + play.random.roll(0, 48);
    Actor& flame = play.spawn(Kind::VolcanoFlame, x, 144 + play.random.roll(0, 8));
    flame.image_speed = 0.3_r;
    scatter_upwards(play, flame);
    volcano.start_timer(spit_fire, play.random.roll(10, 20));
}

void step_volcano(Play& play, Actor& /*volcano*/) {
    if (wants_to_skip(play)) play.go_to(Room::End3);
}

void arc(Play& play, Actor& flame) {
    drift_along(play, flame);
    if (flame.vy < 6) flame.vy += flame.gravity;
}

void soar(Play& play, Actor& speck) {
    speck.gravity = 0.6_r;
    arc(play, speck);
    if (speck.vx < 0) speck.vx += 0.1_r;
    if (speck.kind == Kind::TreasureSil && speck.y > View::height) play.go_to(Room::End3);
}

}  // namespace

void walk_to_the_lift(Play& play, Actor& walker) {
    Actor* const vault = play.first(Kind::End);
    const Actor* lift = play.first(Kind::EndPlat);
    walker.y += walker.vy;
    if (vault == nullptr || lift == nullptr) return;
    if (walker.status == Status::Walking && walker.x < 456) {
        walker.x += 2;
    } else if (walker.status == Status::Walking) {
        walker.status = Status::Idle;
        walker.show(costume(play.world).stand);
        vault->start_timer(reach_chest, 20);
    } else if (walker.status == Status::Waking) {
        walker.status = Status::Hovering;
        vault->start_timer(erupt, 50);
    } else if (walker.status == Status::Hovering) {
        play.spawn(Kind::Burn, lift->x + play.random.roll(0, 80), 224);
    }
}

const Behaviour behaviour::vault{
    .create = create_vault,
    .timers = {{{reach_chest, [](Play&, Actor& room) { room.start_timer(chest_opens, 100); }},
                {chest_opens, throw_chest_open},
                {ground_warms, start_smoking},
                {erupt, start_eruption},
                {lift_off, gather_force}}},
    .step = step_vault,
    .room_end = [](Play& play, Actor&) { play.level.frames_shaking = 0; },
};

const Behaviour behaviour::lift{.step = drift_along};
const Behaviour behaviour::lava_spray{.timers = {{{leave_vault, [](Play& play, Actor&) { play.go_to(Room::End2); }}}},
                                      .step = step_spray};
const Behaviour behaviour::great_treasure{.create = create_great_treasure, .step = step_great_treasure};
const Behaviour behaviour::volcano{
    .create = create_volcano,
    .timers = {{{throw_hero, hurl_hero}, {throw_treasure, hurl_treasure}, {spit_fire, hurl_fire}}},
    .step = step_volcano};
const Behaviour behaviour::volcano_flame{.step = arc, .outside_room = vanish};
const Behaviour behaviour::speck{.step = soar};

}  // namespace whipcrack
