// The Ghost drifts at him through everything, and its touch kills. Nothing harms it.
#include "game/monsters/ghost.hpp"

#include "game/core/grip.hpp"
#include "game/core/harm.hpp"
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr int warning_ticks = 120000;
constexpr int arrival_ticks = 150000;

struct Ghost : Entity {
    enum class Doing : std::uint8_t { Attacking, Idle };
    using enum Doing;

    Doing doing = Attacking;
};

void create_ghost(Play& play, Ghost& ghost) {
    ghost.image_speed = 0.5_r;
    play.sound(Sound::Ghost);
}

void step_ghost(Play& play, Ghost& ghost) {
    if (ghost.doing != Ghost::Attacking) return;
    const Point prey = offset_to_player(play, ghost);
    const Point stride = heading(direction_of(prey.x, prey.y), 1);
    ghost.move_to(ghost.x + stride.x, ghost.y + stride.y);
    const bool he_is_left = play.hero().x < ghost.x + 8;
    if (he_is_left && ghost.sprite == Sprite::GhostRight) ghost.show(Sprite::GhostTurnLeft);
    if (!he_is_left && ghost.sprite == Sprite::GhostLeft) ghost.show(Sprite::GhostTurnRight);
}

void take_soul(Play& play, Ghost& ghost, Entity& hero) {
    if (play.player.frames_invincible != 0) return;

    scatter_skeleton(play, {hero.x, hero.y}, {hero.x, hero.y - 2});
    be_taken_whole(play, Cause::Ghost);
    change_held(play, [](Portable& thing) {
        thing.held = false;
        thing.set_velocity(2, -4);
    });
    lose_grip(play);
    ghost.doing = Ghost::Idle;
    ghost.image_speed = 0.2_r;
    ghost.show(Sprite::GhostDisappear);

    play.sound(Sound::Ghost);
}

void end_ghost_animation(Play& play, Ghost& ghost) {
    if (ghost.sprite == Sprite::GhostTurnRight) ghost.show(Sprite::GhostRight);
    else if (ghost.sprite == Sprite::GhostTurnLeft) ghost.show(Sprite::GhostLeft);
    else if (ghost.sprite == Sprite::GhostDisappear) play.destroy(ghost);
}

}  // namespace

void summon_ghost(Play& play) {
    const bool from_right = play.hero().x > Real(play.world.room_width) / 2;
    play.spawn(Kind::Ghost, play.view.x + (from_right ? View::width + 8 : -32), play.view.y + (View::height / 2));
    play.level.has_ghost = true;
}

void watch_for_ghost(Play& play) {
    const Run& run = play.run;
    if (run.level_ticks <= warning_ticks || run.level <= 1 || run.has(Gear::Hedjet)) return;
    if (!play.world.in_generated_level() || play.world.room == Room::Olmec) return;
    if (play.hero().sprite == Sprite::PExit || play.hero().sprite == Sprite::DamselExit) return;
    if (!play.level.ghost_foretold) {
        play.level.ghost_foretold = true;
        play.say(200, "THE AIR TURNS COLD.", "SOMETHING IS COMING. FIND THE EXIT!");
    }
    if (run.level_ticks > arrival_ticks && !play.level.has_ghost) summon_ghost(play);
}

const Behaviour behaviour::ghost = Rules<Ghost>{
    .create = rule<create_ghost>,
    .step = rule<step_ghost>,
    .meetings = {{{Kind::Character, rule<take_soul>}}},
    .animation_end = rule<end_ghost_animation>,
};

}  // namespace whipcrack
