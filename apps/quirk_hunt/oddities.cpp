#include "quirk_hunt/oddities.hpp"

#include <fmt/format.h>

#include "game/core/costume.hpp"
#include "game/core/grip.hpp"
#include "game/items/bomb.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/rope.hpp"
#include "game/world/census.hpp"
#include "search/moves.hpp"

namespace whipcrack {
namespace {

/// Rounding and lining up with a ledge or a ladder account for this many pixels.
constexpr int slack_in_motion = 4;
/// A tile more than the longest fall that does no harm.
constexpr int harmful_drop = 9 * cell_size;

std::string_view posture_of(const Player& player) {
    constexpr auto names = std::to_array<std::string_view>(
        {"on foot", "on foot", "ducking", "on foot", "climbing", "in the air", "in the air", "hanging", "flipping"});
    return player.stunned ? "stunned" : names.at(static_cast<std::size_t>(player.stance));
}

/// It leaves out the player's outer three pixels, which often graze a wall.
Kind wall_around(Play& play, const Entity& hero) {
    const Box core = area_between(hero.x - 2, hero.y - 2, hero.x + 1, hero.y + 4);
    if (!play.solid_within(core)) return Kind::None;
    const Entity* const solid = play.within(Kind::Solid, core);
    return solid != nullptr && (solid->is(Kind::MovingSolid) || solid->is(Kind::LooseBlock)) ? solid->kind
                                                                                             : Kind::Solid;
}

bool is_in_bag_or_hand(Kind kind) { return kind == Kind::Bomb || kind == Kind::ThrownRope; }

}  // namespace

OddityWatch::OddityWatch(World& world, const Content& content)
    : play_(world, content), before_(glimpse()), now_(before_), fall_began_at_(now_.at.y) {}

OddityWatch::Glimpse OddityWatch::glimpse() {
    const Entity& hero = play_.hero();
    const Kind in_hand = kind_held(play_.world);
    const bool has_unlit_bomb = in_hand == Kind::Bomb && !as<Bomb>(*held(play_)).armed;
    const bool has_coil = in_hand == Kind::ThrownRope && !as<ThrownRope>(*held(play_)).unrolling;
    return {.at = {hero.x, hero.y},
            .velocity = {hero.vx, hero.vy},
            .player = play_.player,
            .run = play_.run,
            .held = in_hand,
            .wall = wall_around(play_, hero),
            .bombs = play_.run.bombs + int{has_unlit_bomb},
            .ropes = play_.run.ropes + int{has_coil}};
}

bool OddityWatch::heard(Sound sound) const {
    return std::ranges::any_of(play_.world.sounds, [&](const SoundEvent& event) { return event.sound == sound; });
}

std::string OddityWatch::bearing() const {
    return fmt::format("{}, then {}", posture_of(before_.player), posture_of(now_.player));
}

void OddityWatch::look_at_walls() {
    const bool is_crushed = before_.run.life > 0 && now_.run.life <= 0 && play_.solid_at(now_.at.x, now_.at.y);
    if (now_.wall == Kind::None || (!is_crushed && (before_.wall != Kind::None || now_.run.life <= 0))) return;
    const Entity* const mover = play_.near(Kind::MovingSolid, play_.hero(), 20);
    const std::string how = mover != nullptr ? fmt::format("by {}", info(mover->kind).name) : bearing();
    note(Oddity::Sort::InsideWall, fmt::format("{}{}, {}", is_crushed ? "crushed in " : "", info(now_.wall).name, how));
}

void OddityWatch::look_at_motion() {
    if (abs(now_.velocity.x) > search::running_speed && abs(before_.velocity.x) <= search::running_speed &&
        !now_.player.stunned)
        note(Oddity::Sort::Outran, "faster than a run, " + bearing());
    for (const auto axis : {&Point::x, &Point::y}) {
        const Real moved = now_.at.*axis - before_.at.*axis;
        if (abs(moved) <= std::max(abs(before_.velocity.*axis), abs(now_.velocity.*axis)) + slack_in_motion) continue;
        const char* const way = axis == &Point::x ? "sideways" : moved < 0 ? "up" : "down";
        const Entity* const carrier = play_.near(Kind::MovingSolid, play_.hero(), 20);
        if (heard(Sound::Teleport)) return note(Oddity::Sort::Outran, "teleported");
        if (carrier != nullptr) note(Oddity::Sort::Outran, fmt::format("{}, by {}", way, info(carrier->kind).name));
        else note(Oddity::Sort::Outran, fmt::format("{}, {}", way, bearing()));
    }
}

void OddityWatch::look_at_supplies() {
    const bool lifted = before_.held == Kind::None && now_.player.intent.attack_pressed && now_.held != Kind::None;
    if (!heard(Sound::Pickup) && !lifted) {
        if (now_.bombs > before_.bombs) note(Oddity::Sort::Gained, "a bomb");
        if (now_.ropes > before_.ropes) note(Oddity::Sort::Gained, "a rope");
        if (now_.run.arrows > before_.run.arrows) note(Oddity::Sort::Gained, "an arrow");
    }
    if (now_.run.life > before_.run.life && !heard(Sound::Kiss) && !heard(Sound::Teleport))
        note(Oddity::Sort::Gained, "a heart");
    const auto wealth = [](const Run& run) { return run.money + run.uncounted_money; };
    if (wealth(now_.run) > wealth(before_.run) && !heard(Sound::Coin) && !heard(Sound::Gem))
        note(Oddity::Sort::Gained, "money");
}

void OddityWatch::look_at_hands() {
    if (now_.player.grip.thing == before_.player.grip.thing) return;
    const bool lifted = before_.held == Kind::None && now_.player.intent.down && now_.player.intent.attack_pressed;
    if (is_in_bag_or_hand(now_.held) && find_stowable(before_.held) != nullptr) stowed_ = before_.held;
    if (lifted || find_stowable(now_.held) == nullptr) return;
    if (std::exchange(stowed_, Kind::None) != now_.held)
        note(Oddity::Sort::Gained, fmt::format("a second {}", info(now_.held).name));
}

void OddityWatch::look_at_fall() {
    const Entity& hero = play_.hero();
    // A landing hurts a frame late.
    if (now_.player.frames_falling > 0) return;
    const Real drop = before_.at.y - std::exchange(fall_began_at_, now_.at.y);
    if (drop < harmful_drop || now_.run.life < before_.run.life || heard(Sound::Teleport)) return;
    std::string saviour = bearing();
    for (const Kind kind : {Kind::Monster, Kind::Web, Kind::SpringTrap, Kind::Platform, Kind::Parachute})
        if (play_.near(kind, hero, 12) != nullptr) saviour = fmt::format("by {}", info(kind).name);
    if (now_.player.swimming) saviour = "in water";
    else if (now_.run.has(Gear::Jetpack) || now_.run.has(Gear::Cape)) saviour = "able to fly";
    note(Oddity::Sort::Survived, "a long fall, " + saviour);
}

void OddityWatch::look_at_perils() {
    const Entity& hero = play_.hero();
    std::string_view peril;
    if (play_.solid_at(hero.x, hero.y)) peril = "a solid at the middle";
    else if (play_.at(Kind::Lava, hero.x, hero.y) != nullptr) peril = "lava";
    else if (play_.at(Kind::Explosion, hero.x, hero.y) != nullptr) peril = "an explosion";
    else if (hero.y > play_.world.room_height + (2 * cell_size)) peril = "the abyss";
    else if (before_.player.frames_falling > 5 && play_.at(Kind::Spikes, before_.at.x, before_.at.y + 4) != nullptr)
        peril = "a fall on spikes";
    // Some perils strike a frame after they are first seen.
    const bool is_unhurt = now_.run.life >= before_.run.life;
    frames_in_peril_ = !peril.empty() && is_unhurt ? frames_in_peril_ + 1 : 0;
    if (frames_in_peril_ == 2) note(Oddity::Sort::Survived, fmt::format("{}, {}", peril, bearing()));
    if (before_.run.life <= 0 && now_.run.life > 0 && !heard(Sound::Teleport))
        note(Oddity::Sort::Survived, "the loss of every heart");
}

std::vector<Oddity> OddityWatch::look() {
    if (!play_.world.in_level()) return {};
    before_ = std::exchange(now_, glimpse());
    if (is_exiting(play_.world)) return {};
    look_at_walls();
    if (now_.run.life <= 0 || now_.player.dead) return std::exchange(seen_, {});
    look_at_motion();
    look_at_supplies();
    look_at_hands();
    look_at_fall();
    look_at_perils();
    return std::exchange(seen_, {});
}

}  // namespace whipcrack
