#include "game/monsters/brawler.hpp"

#include "game/effects/effects.hpp"
#include "game/items/handling.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {

void throw_player(Play& play, Monster& monster, Sprite throwing) {
    Entity& hero = play.hero();
    monster.vx = 0;
    monster.facing = hero.x > monster.x + 8 ? Facing::Right : Facing::Left;
    monster.show(throwing);
    // quirk(thrown-into-rock): this may be inside a wall.
    hero.move_to(monster.x + by_side(monster.facing, 16, 0), monster.y);
    hero.set_velocity(6 * sign(monster.facing), -6);
    play.player.stunned = true;
    play.player.bounced = false;
    play.player.wall_hits_to_come = 1;
    play.blame(monster.kind);
    drop_held(play, hero.vx, hero.vy);
}

bool brawler_crushed(Play& play, const Monster& monster) {
    return monster.is_down() ? play.solid_at(monster.x + 8, monster.y + 12) : !monster.held && crushed(play, monster);
}

bool lie_stunned(Play& play, Monster& monster, int drops) {
    if (monster.contacts.bottom && !monster.has_landed) {
        monster.has_landed = true;
        bleed(play, monster, monster.x + 8, monster.y + 8, drops);
    }
    if (!monster.held && !monster.contacts.bottom) return false;
    if (monster.frames_to_go > 0) {
        --monster.frames_to_go;
        return false;
    }
    if (monster.hit_points > 0) slip_from_hands(play, monster);
    return monster.hit_points > 0;
}

void tumble_limply(Monster& monster) {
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

void come_to_rest(Monster& monster) {
    tumble_limply(monster);
    if (monster.at_rest() && monster.hit_points < 1) monster.condition = Condition::Dead;
}

void finish_brawler_step(Monster& monster, const BrawlerSprites& sprites, bool is_throwing) {
    lose_speed(monster);
    if (!monster.is_down() && !is_throwing) monster.show(monster.vx == 0 ? sprites.stand : sprites.run);
    if (monster.held) monster.show(monster.hit_points > 0 ? sprites.held : sprites.held_dead);
}

bool grapple(Play& play, Monster& monster) {
    const Touch touch = monster.is_down() ? Touch::None : touch_between(play, monster);
    if (touch == Touch::Stomp) take_stunning_stomp(play, monster);
    if (touch != Touch::Bite) return false;
    if (!play.solid_at(monster.x + 8, monster.y - 4)) return true;
    play.spawn(Kind::Blood, play.hero().x, play.hero().y);
    bite(play, monster, species_of(monster).cause);
    return false;
}

void scuffle(Play& play, Monster& monster, Cause cause) {
    const Touch touch = monster.is_down() ? Touch::None : touch_between(play, monster);
    if (touch == Touch::Stomp) {
        take_stunning_stomp(play, monster);
    } else if (touch == Touch::Bite) {
        play.spawn(Kind::Blood, play.hero().x, play.hero().y);
        buffet(play, monster, cause);
    }
}

void show_reeling(Monster& monster, const BrawlerSprites& sprites) {
    if (monster.vx == 0 && monster.hit_points > 0) monster.show(sprites.stunned);
    else if (monster.has_landed) monster.show(monster.vy < 0 ? sprites.bouncing : sprites.dropping);
    else monster.show(monster.vx == 0 ? sprites.flung_back : sprites.flung);
}

}  // namespace whipcrack
