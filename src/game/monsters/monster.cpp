#include "game/monsters/monster.hpp"

#include "game/core/dispatch.hpp"
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/impact.hpp"
#include "game/monsters/hoppers.hpp"
#include "game/monsters/touch.hpp"
#include "game/traps/kali.hpp"
#include "game/traps/spear_trap.hpp"

namespace whipcrack {
namespace {

void be_carried_limp(Play& play, Monster& monster) {
    const Entity& hero = play.hero();
    const Player& player = play.player;
    const bool low = player.stance == Stance::Ducking && abs(hero.vx) < 2;
    monster.set_velocity(0, 0);
    monster.move_to(hero.x - by_side(player.facing, 12, 4), hero.y - (low ? 10 : 12));
    monster.facing = player.facing;
    if (!player.grip || !monster.is_down()) monster.held = false;
}

void wade(Play& play, Monster& monster) {
    const Real middle = monster.x + (monster.width() / 2);
    const bool in_water = play.water_at(middle, monster.y + (monster.height() / 2));
    if (in_water && !monster.swimming) splash(play, middle, monster.y);
    monster.swimming = in_water;
    monster.gravity = in_water ? 0.2_r : species_of(monster).gravity;
    if (in_water && monster.kind == Kind::FireFrog) put_out_fire_frog(play, monster);
}

void burn(Play& play, Monster& monster) {
    if (monster.frames_burning > 0) {
        if (play.random.one_in(5)) {
            const Real x = monster.x + play.random.roll(0, monster.width());
            play.spawn(Kind::Burn, x, monster.y + play.random.roll(0, monster.height()));
        }
        --monster.frames_burning;
    }
    if (!play.exists(Kind::Lava)) return;
    const Real middle = monster.x + (monster.width() / 2);
    if (play.at(Kind::Lava, middle, monster.y - 1) != nullptr) play.destroy(monster);
    if (play.at(Kind::Lava, middle, monster.y + monster.height() - 2) == nullptr) return;
    monster.hit_points = 0;
    monster.counts_as_kill = false;
    monster.frames_burning = 1;
    monster.gravity = 0;
    monster.set_velocity(0, 0.1_r);
    monster.depth = depth::submerged;
}

void be_speared(Play& play, Monster& monster) {
    if (play.within(Kind::Spears, monster.x + 2, monster.y + 2, monster.x + 14, monster.y + 14) == nullptr) return;
    const Entity& spears = *play.nearest(Kind::Spears, monster.x, monster.y);
    const bool sturdy = is_sturdy(monster);
    if (!are_thrust_out(spears) || (sturdy && monster.hit_points <= 0)) return;
    monster.hit_points -= 2;
    monster.counts_as_kill = false;
    play.sound(Sound::Hit);
    bleed_from_middle(play, monster, sturdy ? 2 : 1);
    if (!sturdy) return;
    stun_monster(monster);
    monster.set_velocity(spears.x < monster.x ? 4 : -4, -6);
    monster.image_speed = 0.5_r;
}

void be_impaled_on_spikes(Play& play, Monster& monster) {
    if (monster.vy <= 2 || play.at(Kind::Spikes, monster.x + 8, monster.y + 16) == nullptr) return;
    Entity* const spikes = play.met_at(Kind::Spikes, monster, monster.x + 8, monster.y + 14);
    if (spikes != nullptr && !monster.bloodless) spikes->show(Sprite::SpikesBlood);
    if (monster.hit_points > 0) {
        monster.hit_points = 0;
        monster.counts_as_kill = false;
        bleed_from_middle(play, monster, 3);
        if (is_sturdy(monster)) monster.condition = Condition::Dead;
    }
    monster.gravity = 0;
    monster.set_velocity(0, 0.2_r);
}

}  // namespace

void create_monster(Play& /*play*/, Monster& monster) {
    const Species& species = species_of(monster);
    monster.hit_points = species.hit_points;
    monster.bounds = species.bounds;
    monster.image_speed = species.image_speed;
    monster.gravity = species.gravity;
    monster.bloodless = species.bloodless;
    monster.heavy = true;
}

bool endure_world(Play& play, Monster& monster) {
    if (!in_view(play, monster)) return false;
    monster.depth = monster.held ? depth::foreground : depth::monster;
    if (monster.held) be_carried_limp(play, monster);
    wade(play, monster);
    burn(play, monster);
    be_speared(play, monster);
    be_impaled_on_spikes(play, monster);
    if (monster.is_down()) {
        const Real worth = Real(species_of(monster).favour) / (monster.is_stunned() ? 1 : 2);
        offer_to_kali(play, monster, {monster.x + 8, monster.y + 8}, worth);
    }
    if (monster.is_stunned() && monster.faster_than(2)) barge_into_monster(play, monster);
    return true;
}

void fall(Play& play, Monster& monster) {
    move(play, monster);
    if (!monster.held) monster.vy += monster.gravity;
    monster.vy = at_most(monster.vy, 10);
}

void enrage(Monster& monster) { find_monster_behaviour(monster.kind)->enrage(monster); }

void count_kill(Play& play, Kind monster, bool by_player) {
    const Species& species = species_of(monster);
    if (play.world.in_generated_level() || monster == Kind::YetiKing) ++play.world.statistics.kills[species.cause];
    if (by_player) play.world.deeds.note_kill(species.cause);
    if (monster == Kind::Monkey) play.record(&Statistics::monkeys_killed);
    if (species.tallied) ++play.run.tally[*species.tallied];
    ++play.run.kills;
}

void die(Play& play, Monster& monster) {
    bleed(play, monster, monster.x + 8, monster.y + 8, 3);
    count_kill(play, monster);
    play.destroy(monster);
}

const Behaviour behaviour::monster = Rules<Monster>{
    .create = rule<create_monster>,
    .destroy =
        [](Play& play, Monster& gone) {
            if (gone.held) lose_grip(play);
        },
    .outside_room = rule<vanish>,
    .meetings = {{{Kind::Character, rule<touch_player>},
                  {Kind::Whip, rule<take_lash>},
                  {Kind::WindUp, rule<take_lash>}}},
};

}  // namespace whipcrack
