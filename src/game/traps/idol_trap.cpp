// What guards each area's idol: a boulder, a floor that gives way, or doors that close under a falling ceiling.
#include "game/traps/idol_trap.hpp"

#include "game/behaviour.hpp"
#include "game/monsters/ghost.hpp"
#include "game/physics.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer release_boulder{0};
constexpr int frames_of_warning = 100;
constexpr int reach_of_collapse = 90;

void open_head(Play& play, Actor& head) {
    head.show(Sprite::GTHHole);
    play.spawn(Kind::Boulder, head.x, head.y);
    play.sound(Sound::Thump);
}

void rouse_stone_head(Play& play) {
    if (Actor* const head = play.nearest(Kind::GiantTikiHead, play.hero().x, play.hero().y - 64))
        head->start_timer(release_boulder, frames_of_warning);
    play.level.shake(frames_of_warning);
}

void loosen_floor(Play& play) {
    if (play.level.cemetery && !play.level.has_ghost) summon_ghost(play);
    for (Actor& block : play.each(Kind::TrapBlock))
        if (play.distance(block, Kind::Character) < reach_of_collapse) block.armed = true;
}

void drop_floor(Play& play) {
    for (Actor& block : play.each(Kind::TrapBlock)) {
        if (play.distance(block, Kind::Character) < reach_of_collapse) play.destroy(block);
        play.sound(Sound::Thump);
        play.level.shake(10);
    }
}

void seal_chamber(Play& play) {
    for (Actor& block : play.each(Kind::CeilingTrap)) block.status = Status::Attacking;
    play.level.shake(20);
    for (const int side : {-64, 64}) {
        Actor* const door = play.nearest(Kind::Door, play.hero().x + side, play.hero().y - 64);
        if (door == nullptr) continue;
        door->status = Status::Attacking;
        door->vy = 1;
    }
}

void give_way(Play& play, Actor& block) {
    if (block.armed && block.counter-- <= 0) play.destroy(block);
}

void crumble_floor(Play& play, Body& block) {
    crumble_sandstone(play, block);
    if (!leaves_rubble(play, block) || !static_cast<Actor&>(block).armed) return;
    play.sound(Sound::Thump);
    play.level.shake(10);
}

void create_ceiling(Play& /*play*/, Actor& block) {
    block.bounds = {0, 0, 16, 16};
    block.image_speed = 0.4_r;
    block.counter = 3;
}

/// What has come down rises out of the floor that it has sunk into.
void rest_on_floor(Play& play, Actor& slab) {
    if (slab.status == Status::Recovering && on_floor(play, slab)) slab.y -= 1;
}

void lower_ceiling(Play& play, Actor& block) {
    if (block.status != Status::Attacking) return rest_on_floor(play, block);
    if (block.counter-- <= 0) {
        block.counter = 3;
        block.y += 1;
    }
    if (play.solid_at(block.x + 8, block.y + 17)) block.status = Status::Recovering;
    if (block.sprite == Sprite::Block) block.show(Sprite::CeilingTrapS);
}

void bare_spikes(Play& /*play*/, Actor& block) {
    if (block.sprite == Sprite::CeilingTrapS) block.show(Sprite::CeilingTrap);
}

void lower_door(Play& play, Actor& door) {
    if (door.status != Status::Attacking) return rest_on_floor(play, door);
    door.vy = at_most(door.vy + 1, 6);
    if (!on_floor(play, door)) return;
    door.status = Status::Recovering;
    door.vy = 0;
    door.depth = 100;
}

void splinter_door(Play& play, Body& door) {
    for (int piece = 0; piece < 2; ++piece) {
        const Real x = door.x + 8 + play.random.difference(0, 4);
        play.spawn(Kind::RubbleSmall, x, door.y + 8 + play.random.difference(0, 8)).show(Sprite::RubbleTanSmall);
    }
}

/// It hides a door, and turns solid once the door has slid out.
void step_false_wall(Play& play, Actor& wall) {
    if (play.at(Kind::Door, wall.x + 8, wall.y + 8) != nullptr) return;
    play.place(Kind::Temple, wall.x, wall.y);
    play.destroy(wall);
}

}  // namespace

void spring_idol_trap(Play& play, Actor& idol) {
    const Area area = play.run.area;
    ++play.world.statistics.idols_grabbed;
    if (area == Area::Mines) rouse_stone_head(play);
    if (area == Area::Jungle) loosen_floor(play);
    if (area == Area::Temple) (play.exists(Kind::CeilingTrap) ? seal_chamber : drop_floor)(play);
    if (area == Area::Mines || area == Area::Temple) idol.trapped = false;
}

const Behaviour behaviour::stone_head{.timers = {{{release_boulder, open_head}}}};
const Behaviour behaviour::collapsing_floor{.crumble = crumble_floor, .step = give_way};
const Behaviour behaviour::ceiling_trap{
    .create = create_ceiling, .crumble = crumble_sandstone, .step = lower_ceiling, .animation_end = bare_spikes};
const Behaviour behaviour::sliding_door{
    .create = [](Play&, Actor& door) { door.bounds = {1, 0, 15, 32}; }, .crumble = splinter_door, .step = lower_door};
const Behaviour behaviour::false_wall{.step = step_false_wall};

}  // namespace whipcrack
