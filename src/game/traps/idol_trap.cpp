// What guards each area's idol: a boulder, a floor that gives way, or doors that close under a falling ceiling.
#include "game/traps/idol_trap.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"
#include "game/monsters/ghost.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer release_boulder{0};
constexpr int frames_of_warning = 100;
constexpr int reach_of_collapse = 90;

void open_head(Play& play, Entity& head) {
    head.show(Sprite::GTHHole);
    play.spawn(Kind::Boulder, head.x, head.y);
    play.sound(Sound::Thump);
}

void rouse_stone_head(Play& play) {
    if (Entity* const head = play.nearest(Kind::StoneHead, play.hero().x, play.hero().y - 64))
        head->start_timer(release_boulder, frames_of_warning);
    play.level.shake(frames_of_warning);
}

void loosen_floor(Play& play) {
    if (play.level.cemetery && !play.level.has_ghost) summon_ghost(play);
    for (TrapBlock& block : play.each<TrapBlock>())
        if (play.distance(block, Kind::Character) < reach_of_collapse) block.loosened = true;
}

void drop_floor(Play& play) {
    for (Entity& block : play.each(Kind::TrapBlock)) {
        if (play.distance(block, Kind::Character) < reach_of_collapse) play.destroy(block);
        play.sound(Sound::Thump);
        play.level.shake(10);
    }
}

void seal_chamber(Play& play) {
    for (Slab& block : play.each<Slab>(Kind::CeilingTrap)) block.doing = Slab::Attacking;
    play.level.shake(20);
    for (const int side : {-64, 64}) {
        Slab* const door = as<Slab>(play.nearest(Kind::Door, play.hero().x + side, play.hero().y - 64));
        if (door == nullptr) continue;
        door->doing = Slab::Attacking;
        door->vy = 1;
    }
}

void give_way(Play& play, TrapBlock& block) {
    if (block.loosened && block.frames_to_fall-- <= 0) play.destroy(block);
}

Rest rest_of_floor(Play& /*play*/, const TrapBlock& block) { return block.loosened ? Rest::None : Rest::ForGood; }

void crumble_floor(Play& play, TrapBlock& block) {
    crumble_sandstone(play, block);
    if (!leaves_rubble(play, block) || !block.loosened) return;
    play.sound(Sound::Thump);
    play.level.shake(10);
}

struct Ceiling : Slab {
    static constexpr int frames_between_pixels = 3;

    int frames_to_sink = frames_between_pixels;

    void list(Fields& fields) const {
        Slab::list(fields);
        fields.add("counter", frames_to_sink);
    }
};

void create_ceiling(Play& /*play*/, Entity& block) {
    block.bounds = {0, 0, 16, 16};
    block.image_speed = 0.4_r;
}

/// What has come down rises out of the floor that it has sunk into.
void rest_on_floor(Play& play, Slab& slab) {
    if (slab.doing == Slab::Recovering && on_floor(play, slab)) slab.y -= 1;
}

void lower_ceiling(Play& play, Ceiling& block) {
    if (block.doing != Slab::Attacking) return rest_on_floor(play, block);
    if (block.frames_to_sink-- <= 0) {
        block.frames_to_sink = Ceiling::frames_between_pixels;
        block.y += 1;
    }
    if (play.solid_at(block.x + 8, block.y + 17)) block.doing = Slab::Recovering;
    if (block.sprite == Sprite::Block) block.show(Sprite::CeilingTrapS);
}

void bare_spikes(Play& /*play*/, Entity& block) {
    if (block.sprite == Sprite::CeilingTrapS) block.show(Sprite::CeilingTrap);
}

void lower_door(Play& play, Slab& door) {
    if (door.doing != Slab::Attacking) return rest_on_floor(play, door);
    door.vy = at_most(door.vy + 1, 6);
    if (!on_floor(play, door)) return;
    door.doing = Slab::Recovering;
    door.vy = 0;
    door.depth = depth::ground;
}

Rest rest_of_slab(Play& /*play*/, const Slab& slab) {
    return slab.doing == Slab::Idle && slab.stays() && slab.sprite != Sprite::CeilingTrapS ? Rest::ForGood : Rest::None;
}

void splinter_door(Play& play, Body& door) {
    for (int piece = 0; piece < 2; ++piece) {
        const Real x = door.x + 8 + play.random.difference(0, 4);
        play.spawn(Kind::RubbleSmall, x, door.y + 8 + play.random.difference(0, 8)).show(Sprite::RubbleTanSmall);
    }
}

bool hides_a_door(Play& play, const Entity& wall) { return play.at(Kind::Door, wall.x + 8, wall.y + 8) != nullptr; }

Rest rest_of_false_wall(Play& play, const Entity& wall) { return rest_if(hides_a_door(play, wall)); }

/// It hides a door, and turns solid once the door has slid out.
void step_false_wall(Play& play, Entity& wall) {
    if (hides_a_door(play, wall)) return;
    play.place(Kind::Temple, wall.x, wall.y);
    play.destroy(wall);
}

}  // namespace

void spring_idol_trap(Play& play, Idol& idol) {
    const Area area = play.run.area;
    ++play.world.statistics.idols_grabbed;
    if (area == Area::Mines) rouse_stone_head(play);
    if (area == Area::Jungle) loosen_floor(play);
    if (area == Area::Temple) (play.exists(Kind::CeilingTrap) ? seal_chamber : drop_floor)(play);
    // quirk(twice-grabbed-idol): elsewhere it stays trapped, and is counted again when it is dropped.
    if (area == Area::Mines || area == Area::Temple) idol.trapped = false;
}

const Behaviour behaviour::stone_head = Rules<Entity>{.timers = {{{release_boulder, rule<open_head>}}}};
const Behaviour behaviour::collapsing_floor =
    Rules<TrapBlock>{.destroy = rule<crumble_floor>, .step = rule<give_way>, .rest = rule<rest_of_floor>};
const Behaviour behaviour::ceiling_trap = Rules<Ceiling>{.create = rule<create_ceiling>,
                                                         .destroy = rule<crumble_sandstone>,
                                                         .step = rule<lower_ceiling>,
                                                         .rest = rule<rest_of_slab>,
                                                         .animation_end = rule<bare_spikes>};
const Behaviour behaviour::sliding_door =
    Rules<Slab>{.create = [](Play&, Entity& door) { door.bounds = {1, 0, 15, 32}; },
                .destroy = rule<splinter_door>,
                .step = rule<lower_door>,
                .rest = rule<rest_of_slab>};
const Behaviour behaviour::false_wall = Rules<Entity>{.step = rule<step_false_wall>, .rest = rule<rest_of_false_wall>};

}  // namespace whipcrack
