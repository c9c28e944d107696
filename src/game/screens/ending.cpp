#include "game/screens/ending.hpp"

#include "game/core/costume.hpp"
#include "game/core/harm.hpp"
#include "game/core/physics.hpp"
#include "game/effects/effects.hpp"
#include "game/items/ball_and_chain.hpp"
#include "game/screens/show.hpp"

namespace whipcrack {
namespace {

constexpr Timer reach_chest{0};
constexpr Timer chest_opens{1};
constexpr Timer ground_warms{2};
constexpr Timer erupt{3};
constexpr Timer lift_off{4};

struct Vault : Entity {
    int frames_shown = 0;

    void list(Fields& fields) const { fields.add("counter", frames_shown); }
};

struct LavaSpray : Mover {
    bool has_topped_out = false;
};

void create_vault(Play& play, Entity& /*vault*/) {
    play.world.screens.show = {};
    play.world.win = win_of(play.run, false);
    if (const Entity* walker = play.first(Kind::Walker); walker != nullptr && play.run.punishments >= 2)
        shackle(play, *walker);
    play.music(SoundAction::StopMusic);
}

void step_vault(Play& play, Vault& vault) {
    if (++vault.frames_shown > 50 && wants_to_skip(play)) play.go_to(Room::Finale);
    jolt_view(play);
    if (play.view.x < play.world.room_width - View::width) ++play.view.x;
}

void throw_chest_open(Play& play, Entity& vault) {
    for (Entity& chest : play.each(Kind::BigChest)) {
        chest.show(Sprite::BigChestOpen);
        play.spawn(Kind::BigTreasure, chest.x, chest.y).set_velocity(-3, -4);
    }
    play.sound(Sound::Click);
    vault.start_timer(ground_warms, 20);
}

void start_smoking(Play& play, Entity& /*vault*/) {
    for (Walker& walker : play.each<Walker>()) walker.doing = Walker::Waking;
}

void start_eruption(Play& play, Entity& vault) {
    if (const Entity* lift = play.first(Kind::Lift)) play.spawn(Kind::LavaSpray, lift->x, lift->y + 30);
    play.level.frames_shaking = frames_for_good;
    vault.start_timer(lift_off, 10);
}

void gather_force(Play& play, Entity& /*vault*/) {
    for (LavaSpray& spray : play.each<LavaSpray>(Kind::LavaSpray)) spray.gravity = -0.1_r;
}

constexpr Timer leave_vault{0};

void step_spray(Play& play, LavaSpray& spray) {
    spray.y += spray.vy;
    if (spray.vy > -6) spray.vy += spray.gravity;
    if (play.at(Kind::Lift, spray.x, spray.y - 1) != nullptr) {
        for (const Kind kind : {Kind::Lift, Kind::Walker, Kind::BigTreasure})
            for (Entity& load : play.each(kind)) load.vy = spray.vy;
        for (Mover& treasure : play.each<Mover>(Kind::BigTreasure)) treasure.gravity = 0;
    }
    if (spray.y < -16 && !std::exchange(spray.has_topped_out, true)) {
        spray.vy = spray.gravity = 0;
        spray.start_timer(leave_vault, 40);
    }
    play.sound(Sound::Flame, SoundAction::PlayIfSilent);
}

void create_great_treasure(Play& /*play*/, Mover& treasure) {
    treasure.bounds = {0, 0, 32, 32};
    treasure.gravity = 0.6_r;
}

void step_great_treasure(Play& play, Mover& treasure) {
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

void create_volcano(Play& /*play*/, Entity& volcano) {
    volcano.start_timer(throw_hero, 50);
    volcano.start_timer(spit_fire, 10);
}

void hurl_hero(Play& play, Entity& volcano) {
    play.spawn(Kind::HeroSpeck, 240, 132).set_velocity(-6, -8);
    volcano.start_timer(throw_treasure, 30);
}

void hurl_treasure(Play& play, Entity& /*volcano*/) { play.spawn(Kind::TreasureSpeck, 240, 132).set_velocity(-6, -8); }

void hurl_fire(Play& play, Entity& volcano) {
    const int x = 224 + play.random.roll(0, 48);
    auto& flame = play.spawn<Mover>(Kind::VolcanoFlame, x, 144 + play.random.roll(0, 8));
    flame.image_speed = 0.3_r;
    scatter_upwards(play, flame);
    volcano.start_timer(spit_fire, play.random.roll(10, 20));
}

void step_volcano(Play& play, Entity& /*volcano*/) {
    if (wants_to_skip(play)) play.go_to(Room::Finale);
}

void arc(Play& play, Mover& flame) {
    drift_along(play, flame);
    if (flame.vy < 6) flame.vy += flame.gravity;
}

void soar(Play& play, Mover& speck) {
    speck.gravity = 0.6_r;
    arc(play, speck);
    if (speck.vx < 0) speck.vx += 0.1_r;
    if (speck.kind == Kind::TreasureSpeck && speck.y > View::height) play.go_to(Room::Finale);
}

}  // namespace

void walk_to_the_lift(Play& play, Walker& walker) {
    Entity* const vault = play.first(Kind::Vault);
    const Entity* lift = play.first(Kind::Lift);
    walker.y += walker.vy;
    if (vault == nullptr || lift == nullptr) return;
    if (walker.doing == Walker::Walking && walker.x < 456) {
        walker.x += 2;
    } else if (walker.doing == Walker::Walking) {
        walker.doing = Walker::Idle;
        walker.show(costume(play.world).stand);
        vault->start_timer(reach_chest, 20);
    } else if (walker.doing == Walker::Waking) {
        walker.doing = Walker::Hovering;
        vault->start_timer(erupt, 50);
    } else if (walker.doing == Walker::Hovering) {
        play.spawn(Kind::Burn, lift->x + play.random.roll(0, 80), 224);
    }
}

const Behaviour behaviour::vault = Rules<Vault>{
    .create = rule<create_vault>,
    .timers = {{{reach_chest, [](Play&, Entity& room) { room.start_timer(chest_opens, 100); }},
                {chest_opens, rule<throw_chest_open>},
                {ground_warms, rule<start_smoking>},
                {erupt, rule<start_eruption>},
                {lift_off, rule<gather_force>}}},
    .step = rule<step_vault>,
    .room_end = [](Play& play, Entity&) { play.level.frames_shaking = 0; },
};

const Behaviour behaviour::lift = Rules<Entity>{.step = rule<drift_along>};
const Behaviour behaviour::lava_spray = Rules<LavaSpray>{
    .timers = {{{leave_vault, [](Play& play, Entity&) { play.go_to(Room::Volcano); }}}}, .step = rule<step_spray>};
const Behaviour behaviour::great_treasure =
    Rules<Mover>{.create = rule<create_great_treasure>, .step = rule<step_great_treasure>};
const Behaviour behaviour::volcano = Rules<Entity>{
    .create = rule<create_volcano>,
    .timers = {{{throw_hero, rule<hurl_hero>}, {throw_treasure, rule<hurl_treasure>}, {spit_fire, rule<hurl_fire>}}},
    .step = rule<step_volcano>};
const Behaviour behaviour::volcano_flame = Rules<Mover>{.step = rule<arc>, .outside_room = rule<vanish>};
const Behaviour behaviour::speck = Rules<Mover>{.step = rule<soar>};

}  // namespace whipcrack
