// An arrow trap fires once, at anything that moves in the row before it.
#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer set_sensor{1};
constexpr int sensing_range = 96;

struct ArrowTrap : Entity {
    bool fired = false;

    void list(Fields& fields) const { fields.add("fired", fired); }
};

struct TrapSensor : Entity {
    Ref trap;
};

/// The Sun room's traps fire by the clock.
struct Repeater : Entity {
    int frames_to_fire = 0;

    void list(Fields& fields) const { fields.add("counter", frames_to_fire); }
};

Facing facing_of(const Body& trap) { return trap.is(Kind::ArrowTrapLeft) ? Facing::Left : Facing::Right; }

void create_trap(Play& /*play*/, Entity& trap) { trap.start_timer(set_sensor, 1); }

/// quirk(stale-sensor): it measures its range once, on first waking, when sleeping blocks do not count.
void place_sensor(Play& play, Entity& trap) {
    const Facing facing = facing_of(trap);
    int end = by_side(facing, -1, 16);
    while (std::abs(end) <= sensing_range && !play.solid_at(trap.x + end, trap.y + 8)) end += sign(facing);
    // quirk(lopsided-sensor): only the right side's range is cut short.
    const int start = by_side(facing, std::min(end, -16), 16);
    const int length = by_side(facing, -1 - start, std::max(end - 8, 32) - 16);
    auto& sensor = play.spawn<TrapSensor>(Kind::TrapSensor, trap.x + start, trap.y);
    sensor.scale_x = static_cast<std::int8_t>((length + 15) / 16);
    sensor.trap = trap.ref();
}

void crumble_trap(Play& play, ArrowTrap& trap) {
    if (!leaves_rubble(play, trap)) return;
    drop_rubble(play, trap, sandstone);
    if (!trap.fired) play.spawn(Kind::Arrow, trap.x + 8, trap.y + 8);
}

void loose_arrow(Play& play, const Entity& trap, Facing facing) {
    play.spawn(Kind::Arrow, trap.x + by_side(facing, -2, 18), trap.y + 4).vx = 8 * sign(facing);
    play.sound(Sound::ArrowTrap);
}

void trip(Play& play, TrapSensor& sensor) {
    auto* const trap = as<ArrowTrap>(play.find(sensor.trap));
    if (trap != nullptr && !std::exchange(trap->fired, true)) {
        loose_arrow(play, *trap, facing_of(*trap));
    }
    play.destroy(sensor);
}

void step_repeater(Play& play, Repeater& trap) {
    if (trap.frames_to_fire > 0) {
        --trap.frames_to_fire;
    } else if (!play.player.dead) {
        loose_arrow(play, trap, trap.kind == Kind::ArrowRepeaterL ? Facing::Left : Facing::Right);
        trap.frames_to_fire = play.random.roll(100, 200);
    }
}

void sense(Play& play, TrapSensor& sensor, Entity& other) {
    if (!other.at_rest()) trip(play, sensor);
}

void sense_player(Play& play, TrapSensor& sensor, Entity& hero) {
    const bool swings_down = hero.sprite == costume(play.world).flip && hero.image > 6;
    if (swings_down || !hero.at_rest()) trip(play, sensor);
}

}  // namespace

const Behaviour behaviour::arrow_trap = Rules<ArrowTrap>{
    .create = rule<create_trap>, .destroy = rule<crumble_trap>, .timers = {{{set_sensor, rule<place_sensor>}}}};

const Behaviour behaviour::trap_sensor = Rules<TrapSensor>{.meetings = {{{Kind::Character, rule<sense_player>},
                                                                         {Kind::Monster, rule<sense>},
                                                                         {Kind::Item, rule<sense>},
                                                                         {Kind::Treasure, rule<sense>},
                                                                         {Kind::LooseBlock, rule<sense>},
                                                                         {Kind::Boulder, rule<sense>}}}};

const Behaviour behaviour::arrow_repeater = Rules<Repeater>{
    .create = [](Play& play, Repeater& trap) { trap.frames_to_fire = 100 + play.random.roll(100, 0); },
    .destroy = rule<crumble_sandstone>,
    .step = rule<step_repeater>,
};

}  // namespace whipcrack
