// Lava throws up blobs of magma. One that lands stands up as a Magma Man, who burns out in 200 frames.
#include "game/core/grip.hpp"
#include "game/core/harm.hpp"
#include "game/effects/debris.hpp"
#include "game/items/bomb.hpp"
#include "game/monsters/touch.hpp"
#include "game/monsters/walking.hpp"

namespace whipcrack {
namespace {

constexpr Timer leave_embers{0};

/// Its hit points are the frames that it has left.
constexpr Species magma_man_species{.hit_points = 200,
                                    .bounds = upright,
                                    .image_speed = 0.5_r,
                                    .cause = Cause::MagmaMan,
                                    .bite = 2,
                                    .build = Build::Molten,
                                    .crack = Lash::Glances};

struct MagmaMan : Monster {
    enum class Doing : std::uint8_t { Idle, Walking };
    using enum Doing;

    Doing doing = Idle;
};

struct Magma : Debris {
    int hit_points = magma_man_species.hit_points;  ///< For the Magma Man that it becomes.

    void list(Fields& fields) const {
        Debris::list(fields);
        fields.add("hp", hit_points);
    }
};

Magma& melt(Play& play, MagmaMan& man) {
    auto& blob = play.spawn<Magma>(Kind::Magma, man.x + 8, man.y + 8);
    play.destroy(man);
    return blob;
}

void shamble(Play& play, MagmaMan& man) {
    if (is_doing(man, MagmaMan::Walking)) {
        if (against_a_wall(play, man)) man.turn_round();
        stroll(play, man);
        if (play.random.one_in(100)) rest(play, man);
    } else if (is_doing(man, MagmaMan::Idle)) {
        if (man.vy < 0 && under_ceiling(play, man)) man.vy = 0;
        if (man.frames_to_go > 0 && on_floor(play, man)) --man.frames_to_go;
        if (man.frames_to_go >= 1) return;
        set_off(play, man);
        if (play.random.one_in(6)) melt(play, man).hit_points = man.hit_points;
    }
}

void step_magma_man(Play& play, MagmaMan& man) {
    if (man.hit_points > 0) --man.hit_points;
    if (man.hit_points < 1 || crushed(play, man)) {
        man.set_velocity(0, 0);
        man.condition = Condition::Dead;
        man.show(Sprite::MagmaManDie);
    }
    man.vy = at_most(man.vy + man.gravity, 10);
    // quirk(rekindled-magma): stepping off the ground renews all his frames.
    if (on_floor(play, man)) man.vy = 0;
    else melt(play, man);
    if (play.random.one_in(20)) play.spawn(Kind::Burn, play.random.beyond(man.x, man.y, 4, 12));
    shamble(play, man);
    move(play, man);
    climb_out_of_solids(play, man);
    if (!man.is_down()) man.show(man.vx == 0 ? Sprite::MagmaManLeft : Sprite::MagmaManWalkL);
}

void scorch_player(Play& play, Entity& fire, Entity& hero) {
    if (play.player.frames_invincible != 0) return;
    grant_respite(play, 30);
    play.player.frames_burning = 100;
    play.spawn(Kind::Blood, hero.x, hero.y);
    play.blame(fire.kind);
    wound(play, magma_man_species.bite, fire.kind == Kind::MagmaMan ? Cause::MagmaMan : Cause::Unrecorded);
    bowl_over(play, hero.x < fire.x ? -6 : 6, 20);
    play.sound(Sound::Flame);
}

/// quirk(drawn-to-fire): it throws a monster towards itself.
void scorch_monster(Play& play, Entity& fire, Monster& monster) {
    if (monster.kind == Kind::MagmaMan) return;
    monster.set_velocity(fire.x < monster.x ? -3 : 3, -4);
    if (!monster.is_stunned()) play.sound(Sound::Flame);
    monster.frames_burning = 100;
    monster.hit_points -= 2;
    if (fire.kind == Kind::MagmaMan && (monster.kind == Kind::TombLord || monster.kind == Kind::YetiKing)) return;
    monster.stun_for(50);
}

void light_bomb(Play& play, MagmaMan& man, Bomb& bomb) {
    if (bomb.sprite != Sprite::BombArmed) shorten_fuse(bomb, play.random.roll(8, 12));
    bomb.vx = play.random.roll(2, 4) * sign(facing_towards(bomb.x, man.x));
    if (bomb.y < man.y) bomb.vy = -play.random.roll(2, 4);
    if (bomb.held) lose_grip(play);
}

void burn_out(Play& play, MagmaMan& man) {
    if (man.sprite == Sprite::MagmaManDie) play.destroy(man);
}

void create_blob(Play& play, Magma& blob) {
    create_debris(play, blob);
    blob.bounds = {-8, -8, 8, 8};
    blob.start_timer(leave_embers, 2);
}

void trail_embers(Play& play, Magma& blob) {
    play.spawn(Kind::MagmaTrail, blob.x, blob.y);
    blob.start_timer(leave_embers, 2);
}

void step_blob(Play& play, Magma& blob) {
    step_debris(play, blob);
    if (!on_floor(play, blob)) return;
    blob.show(Sprite::MagmaManCreate);
    blob.set_velocity(0, 0);
}

void stand_up(Play& play, Magma& blob) {
    if (blob.sprite != Sprite::MagmaManCreate) return;
    play.spawn<Monster>(Kind::MagmaMan, blob.x - 8, blob.y - 8).hit_points = blob.hit_points;
    play.destroy(blob);
}

}  // namespace

const MonsterBehaviour behaviour::magma_man{magma_man_species, Rules<MagmaMan>{
                                                                   .create = rule<create_walker>,
                                                                   .timers = {{{provocation_over, rule<do_nothing>}}},
                                                                   .step = rule<step_magma_man>,
                                                                   .meetings = {{{Kind::Character, rule<scorch_player>},
                                                                                 {Kind::Monster, rule<scorch_monster>},
                                                                                 {Kind::Bomb, rule<light_bomb>}}},
                                                                   .animation_end = rule<burn_out>,
                                                               }};

const Behaviour behaviour::magma = Rules<Magma>{
    .create = rule<create_blob>,
    .timers = {{{leave_embers, rule<trail_embers>}}},
    .step = rule<step_blob>,
    .meetings = {{{Kind::Character, rule<scorch_player>},
                  {Kind::Monster, rule<scorch_monster>},
                  {Kind::Water, rule<douse>}}},
    .animation_end = rule<stand_up>,
};

}  // namespace whipcrack
