// An arrow trap fires once, at anything that moves in the row before it.
#include "game/behaviour.hpp"
#include "game/player/costume.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr Timer set_sensor{1};
constexpr int range = 96;

Facing facing_of(const Body& trap) { return trap.is(Kind::ArrowTrapLeft) ? Facing::Left : Facing::Right; }

void create_trap(Play& /*play*/, Actor& trap) {
    trap.own = own::ArrowTrap{};
    trap.start_timer(set_sensor, 1);
}

/// It measures its range once, on first waking, when blocks that are still asleep do not count.
void place_sensor(Play& play, Actor& trap) {
    const Facing facing = facing_of(trap);
    int end = by_side(facing, -1, 16);
    while (std::abs(end) <= range && !play.solid_at(trap.x + end, trap.y + 8)) end += sign(facing);
    const int start = by_side(facing, std::min(end, -16), 16);
    const int length = by_side(facing, -1 - start, std::max(end - 8, 32) - 16);
    Actor& sensor = play.spawn(Kind::ArrowTrapTest, trap.x + start, trap.y);
    sensor.scale_x = static_cast<std::int8_t>((length + 15) / 16);
    sensor.own = own::TrapSensor{trap.ref()};
}

void crumble_trap(Play& play, Body& trap) {
    if (!leaves_rubble(play, trap)) return;
    drop_rubble(play, trap, sandstone);
    if (!static_cast<Actor&>(trap).as<own::ArrowTrap>().fired) play.spawn(Kind::Arrow, trap.x + 8, trap.y + 8);
}

void loose_arrow(Play& play, const Actor& trap, Facing facing) {
    play.spawn(Kind::Arrow, trap.x + by_side(facing, -2, 18), trap.y + 4).vx = 8 * sign(facing);
    play.sound(Sound::ArrowTrap);
}

void trip(Play& play, Actor& sensor) {
    Actor* const trap = play.find(sensor.as<own::TrapSensor>().trap);
    if (trap != nullptr && !std::exchange(trap->as<own::ArrowTrap>().fired, true)) {
        loose_arrow(play, *trap, facing_of(*trap));
    }
    play.destroy(sensor);
}

/// The Sun room's traps fire by the clock.
void step_repeater(Play& play, Actor& trap) {
    if (trap.counter > 0) {
        --trap.counter;
    } else if (!play.player.dead) {
        loose_arrow(play, trap, trap.kind == Kind::ArrowRepeaterL ? Facing::Left : Facing::Right);
        trap.counter = play.random.roll(100, 200);
    }
}

void sense(Play& play, Actor& sensor, Actor& other) {
    if (!other.at_rest()) trip(play, sensor);
}

void sense_player(Play& play, Actor& sensor, Actor& hero) {
    const bool swings_down = hero.sprite == costume(play.world).flip && hero.image > 6;
    if (swings_down || !hero.at_rest()) trip(play, sensor);
}

}  // namespace

const Behaviour behaviour::arrow_trap{
    .create = create_trap, .crumble = crumble_trap, .timers = {{{set_sensor, place_sensor}}}};

const Behaviour behaviour::trap_sensor{.meetings = {{{Kind::Character, sense_player},
                                                     {Kind::Enemy, sense},
                                                     {Kind::Item, sense},
                                                     {Kind::Treasure, sense},
                                                     {Kind::MoveableSolid, sense},
                                                     {Kind::Boulder, sense}}}};

const Behaviour behaviour::arrow_repeater{
    .create = [](Play& play, Actor& trap) { trap.counter = 100 + play.random.roll(100, 0); },
    .crumble = crumble_sandstone,
    .step = step_repeater,
};

}  // namespace whipcrack
