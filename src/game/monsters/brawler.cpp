#include "game/monsters/brawler.hpp"

#include "game/effects/effects.hpp"
#include "game/monsters/touch.hpp"
#include "game/player/hands.hpp"

namespace whipcrack {
namespace {

/// He is hurt by the first wall or floor that he hits.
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

}  // namespace

bool brawler_crushed(Play& play, const Actor& monster) {
    return monster.is_down() ? play.solid_at(monster.x + 8, monster.y + 12) : !monster.held && crushed(play, monster);
}

void loiter(Play& play, Actor& monster) {
    const Contacts& touching = monster.contacts;
    if (touching.bottom && (wall_ahead(play, monster, Facing::Left) || wall_ahead(play, monster, Facing::Right))) {
        monster.set_velocity(sign(monster.facing), -6);
        monster.counter -= 10;
    }
    if (monster.vy < 0 && touching.top) monster.vy = 0;
    if (touching.bottom && monster.counter > 0) --monster.counter;
    if (monster.counter < 1) set_off(play, monster);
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
}

void come_to_rest(Actor& monster) {
    tumble_limply(monster);
    if (monster.at_rest() && monster.hit_points < 1) monster.status = Status::Dead;
}

void finish_brawler_step(Actor& monster, const BrawlerSprites& sprites) {
    lose_speed(monster);
    if (!monster.is_down() && monster.status != Status::Throwing)
        monster.show(monster.vx == 0 ? sprites.stand : sprites.run);
    if (monster.held) monster.show(monster.hit_points > 0 ? sprites.held : sprites.held_dead);
}

void wrestle(Play& play, Actor& monster, Sprite throwing) {
    const Touch touch = monster.is_down() ? Touch::None : touch_between(play, monster);
    if (touch == Touch::Stomp) take_stunning_stomp(play, monster);
    if (touch != Touch::Bite) return;
    if (play.solid_at(monster.x + 8, monster.y - 4)) {
        play.spawn(Kind::Blood, play.hero().x, play.hero().y);
        bite(play, monster, species_of(monster).cause);
    } else if (monster.status != Status::Throwing) {
        throw_player(play, monster, throwing);
    }
}

void scuffle(Play& play, Actor& monster, Cause cause) {
    const Touch touch = monster.is_down() ? Touch::None : touch_between(play, monster);
    if (touch == Touch::Stomp) {
        take_stunning_stomp(play, monster);
    } else if (touch == Touch::Bite) {
        play.spawn(Kind::Blood, play.hero().x, play.hero().y);
        buffet(play, monster, cause);
    }
}

void show_reeling(Actor& monster, const BrawlerSprites& sprites) {
    if (monster.vx == 0 && monster.hit_points > 0) monster.show(sprites.stunned);
    else if (monster.bounced) monster.show(monster.vy < 0 ? sprites.bouncing : sprites.dropping);
    else monster.show(monster.vx == 0 ? sprites.flung_back : sprites.flung);
}

}  // namespace whipcrack
