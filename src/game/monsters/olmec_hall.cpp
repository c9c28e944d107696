#include "game/monsters/olmec_hall.hpp"

#include "game/core/behaviour.hpp"

namespace whipcrack {
namespace {

constexpr Timer slam_over{0};
constexpr Timer leave_glimmer{1};

void create_shard(Play& play, Entity& shard) {
    constexpr std::array shapes{Sprite::OlmecDebris2, Sprite::OlmecDebris3, Sprite::OlmecDebris};
    shard.image_speed = 0.3_r;
    shard.vx = play.random.wobble(4);
    shard.vy = -1 - play.random.below(2);
    shard.show(shapes[static_cast<std::size_t>(play.random.roll(0, 2))]);
}

void step_shard(Play& play, Entity& shard) {
    shard.move_to(shard.x + shard.vx, shard.y + shard.vy);
    if (shard.vy < 6) shard.vy += 0.6_r;
    if (!play.block_at(Kind::Temple, shard.x, shard.y + 4)) return;
    if (shard.vy > 1) {
        shard.vy = -shard.vy * 0.4_r;
    } else {
        play.spawn(Kind::SmokePuff, shard.x, shard.y);
        play.destroy(shard);
    }
    shard.vx = abs(shard.vx) < 0.1_r ? 0 : shard.vx * 0.3_r;
}

void create_slam(Play& play, Entity& slam) {
    slam.start_timer(slam_over, 1);
    play.sound(Sound::Slam);
}

/// It breaks even what nothing else can.
void pulverise(Play& play, Entity& /*slam*/, Body& solid) {
    solid.leaves_no_rubble = false;
    play.remove_fringe(solid.x, solid.y - 16);
    play.destroy(solid);
}

void create_egg(Play& play, Entity& egg) {
    egg.vy = -(play.random.below(3) + 4);
    egg.vx = play.random.roll(2, 5);
    if (play.random.one_in(2)) egg.vx = -egg.vx;
    egg.start_timer(leave_glimmer, 1);
}

void glimmer(Play& play, Entity& egg) {
    if (play.count(Kind::EggTrail) < 12) play.spawn(Kind::EggTrail, egg.x, egg.y);
    egg.start_timer(leave_glimmer, 4);
}

void step_egg(Play& play, Entity& egg) {
    constexpr std::array brood{Kind::Bat, Kind::Spider, Kind::Snake, Kind::Frog, Kind::FireFrog};
    egg.move_to(egg.x + egg.vx, egg.y + egg.vy);
    if (play.solid_within(egg.x - 8, egg.y - 8, egg.x + 8, egg.y + 8) && play.near(Kind::Olmec, egg, 8) == nullptr) {
        const int last = play.random.one_in(2) ? 3 : 4;
        play.spawn(brood[static_cast<std::size_t>(play.random.roll(0, last))], egg.x - egg.vx - 8, egg.y - egg.vy - 8);
        play.destroy(egg);
    }
    if (egg.vy < 6) egg.vy += 0.15_r;
}

struct DoorKeeper : Entity {
    bool unlocked = false;
};

constexpr int door_x = 640;
constexpr int door_y = 544;

void point_compass(Play& play, Entity& /*keeper*/) {
    play.level.exit_x = door_x;
    play.level.exit_y = door_y;
}

void open_last_door(Play& play, DoorKeeper& keeper) {
    constexpr int x = door_x;
    constexpr int floor = door_y + cell_size;
    if (!std::exchange(keeper.unlocked, false)) return;
    play.spawn(Kind::LastDoor, x, door_y);
    Body* const threshold = play.first_solid_crossing({x, floor, x, floor}, keeper);
    (threshold != nullptr ? *threshold : play.place(Kind::Temple, x, floor)).invincible = true;
    play.sound(Sound::Thump);
}

}  // namespace

void unlock_last_door(Play& play) {
    for (DoorKeeper& keeper : play.each<DoorKeeper>(Kind::DoorKeeper)) keeper.unlocked = true;
}

const Behaviour behaviour::olmec_shard = Rules<Entity>{.create = rule<create_shard>, .step = rule<step_shard>};
const Behaviour behaviour::olmec_slam = Rules<Entity>{.create = rule<create_slam>,
                                                      .timers = {{{slam_over, rule<vanish>}}},
                                                      .meetings = {{{Kind::Solid, rule<pulverise>}}}};
const Behaviour behaviour::olmec_egg = Rules<Entity>{.create = rule<create_egg>,
                                                     .timers = {{{leave_glimmer, rule<glimmer>}}},
                                                     .step = rule<step_egg>,
                                                     .outside_room = rule<vanish>};
const Behaviour behaviour::door_keeper = Rules<DoorKeeper>{.create = rule<point_compass>, .step = rule<open_last_door>};
const Behaviour behaviour::worshipper =
    Rules<Entity>{.create = [](Play&, Entity& caveman) { caveman.image_speed = 0.25_r; }};

}  // namespace whipcrack
