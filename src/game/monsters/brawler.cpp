#include "game/monsters/brawler.hpp"

#include "game/effects/effects.hpp"
#include "game/player/hands.hpp"

namespace whipcrack {
namespace {

void raise_alarm(Play& play, Actor& /*glance*/, Actor& /*hero*/) {
    for (Actor& monster : play.each(Kind::Caveman)) {
        if (monster.is_down() || play.distance(monster, Kind::Player1) >= 100) continue;
        monster.status = Status::Attacking;
        play.sound(Sound::Alert);
    }
}

}  // namespace

bool brawler_crushed(Play& play, const Actor& monster) {
    return monster.is_down() ? play.solid_at(monster.x + 8, monster.y + 12) : !monster.held && crushed(play, monster);
}

void lie_stunned(Play& play, Actor& monster, int drops, Status on_waking) {
    if (monster.contacts.bottom && !monster.bounced) {
        monster.bounced = true;
        bleed(play, monster, monster.x + 8, monster.y + 8, drops);
    }
    if (!monster.held && !monster.contacts.bottom) return;
    if (monster.counter > 0) {
        --monster.counter;
    } else if (monster.hit_points > 0) {
        monster.status = on_waking;
        slip_from_hands(play, monster);
    }
}

void tumble_limply(Actor& monster) {
    const Contacts& touching = monster.contacts;
    monster.bounds = {2, 6, 14, 16};
    if (touching.side()) {
        monster.x += touching.right ? -1 : 1;
        bounce_off_wall(monster);
    }
    if (touching.bottom) {
        if (monster.vy > 1 || abs(monster.vy) < 1) bounce_off_floor(monster);
        scrape_along_floor(monster);
    } else if (touching.top) {
        monster.y += 1;
    }
    if (monster.at_rest() && monster.hit_points < 1) monster.status = Status::Dead;
}

void finish_brawler_step(Actor& monster, const BrawlerSprites& sprites) {
    if (monster.vx > 0) monster.vx -= 0.1_r;
    if (monster.vx < 0) monster.vx += 0.1_r;
    if (abs(monster.vx) < 0.5_r) monster.vx = 0;
    if (!monster.is_down() && monster.status != Status::Throwing)
        monster.show(monster.vx == 0 ? sprites.stand : sprites.run);
    if (monster.held) monster.show(monster.hit_points > 0 ? sprites.held : sprites.held_dead);
}

void throw_player(Play& play, Actor& monster, Sprite throwing) {
    Actor& hero = play.hero();
    monster.status = Status::Throwing;
    monster.vx = 0;
    monster.facing = hero.x > monster.x + 8 ? Facing::Right : Facing::Left;
    monster.show(throwing);
    hero.move_to(monster.x + by_side(monster.facing, 16, 0), monster.y);
    hero.set_velocity(6 * sign(monster.facing), -6);
    play.player.stunned = true;
    play.player.bounced = false;
    play.player.wall_hits_to_come = 1;
    drop_held(play, hero.vx, hero.vy);
}

void keep_watch(Play& play, Actor& monster) {
    int& frames_to_look = monster.as<own::Watcher>().frames_to_look;
    if (frames_to_look-- > 0) return;
    play.spawn(Kind::EnemySight, monster.x, monster.y).vx = 10 * sign(monster.facing);
    frames_to_look = 5;
}

const Behaviour behaviour::glance{.meetings = {{{Kind::Character, raise_alarm}, {Kind::Solid, vanish_on_meeting}}}};

}  // namespace whipcrack
