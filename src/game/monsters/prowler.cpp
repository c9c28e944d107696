#include "game/monsters/prowler.hpp"

#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

/// Every sixth call sends a glance ahead.
void keep_watch(Play& play, Actor& monster) {
    int& frames_to_look = monster.as<own::Watcher>().frames_to_look;
    if (frames_to_look-- > 0) return;
    play.spawn(Kind::EnemySight, monster.x, monster.y).vx = 10 * sign(monster.facing);
    frames_to_look = 5;
}

/// quirk(unheeded-yeti): a Yeti's glance enrages Cavemen and Hawkmen, but never a Yeti.
void raise_alarm(Play& play, Actor& /*glance*/, Actor& /*hero*/) {
    for (const Kind kind : {Kind::Caveman, Kind::Hawkman}) {
        for (Actor& monster : play.each(kind)) {
            if (monster.is_down() || play.distance(monster, Kind::Player1) >= 100) continue;
            monster.status = Status::Attacking;
            play.sound(Sound::Alert);
        }
    }
}

void reel(Play& play, Actor& monster, const BrawlerSprites& sprites) {
    show_reeling(monster, sprites);
    const bool slides_down_spikes =
        monster.kind == Kind::Yeti && play.at(Kind::Spikes, monster.x, monster.y) != nullptr;
    if (slides_down_spikes && monster.mourned && monster.vy != 0 && play.random.one_in(8))
        play.spawn(Kind::Blood, monster.x, monster.y);
    lie_stunned(play, monster, 1, Status::Idle);
}

void lie_dead(Play& play, Actor& monster, const BrawlerSprites& sprites) {
    if (!std::exchange(monster.mourned, true)) {
        count_kill(play, monster);
        play.sound(Sound::CavemanDie);
    }
    monster.show(sprites.dead);
    const bool stirs = monster.kind == Kind::Yeti ? monster.vx > 0 || monster.vy > 0 : !monster.at_rest();
    if (stirs) monster.status = Status::Stunned;
}

}  // namespace

void create_prowler(Play& play, Actor& monster) {
    create_walker(play, monster);
    monster.own = own::Watcher{};
}

bool start_prowling(Play& play, Actor& monster) {
    if (!endure_world(play, monster)) return false;
    fall(play, monster);
    monster.contacts = play.contacts_of(monster);
    return true;
}

void be_crushed_flat(Play& play, Actor& monster) {
    if (!brawler_crushed(play, monster)) return;
    spill_blood(play, monster.x + 8, monster.y + 8, 3);
    play.sound(Sound::CavemanDie);
    play.destroy(monster);
}

void drop_dead(Actor& monster) {
    if (!monster.is_down() && monster.hit_points < 1) monster.status = Status::Dead;
}

void prowl(Play& play, Actor& monster, const Prowler& ways) {
    if (monster.contacts.bottom && monster.status != Status::Stunned) monster.vy = 0;
    switch (monster.status) {
        case Status::Idle:
            if (monster.kind != Kind::Hawkman) monster.bounced = false;
            loiter(play, monster);
            keep_watch(play, monster);
            break;
        case Status::Walking:
            if (monster.contacts.side()) monster.turn_round();
            ways.wander(play, monster);
            keep_watch(play, monster);
            break;
        case Status::Attacking: ways.charge(play, monster); break;
        case Status::Stunned: reel(play, monster, ways.sprites); break;
        case Status::Dead: lie_dead(play, monster, ways.sprites); break;
        default: break;
    }
    if (monster.is_down()) come_to_rest(monster);
    finish_brawler_step(monster, ways.sprites);
}

void charge(Play& /*play*/, Actor& monster) {
    monster.image_speed = 1;
    if (monster.contacts.side()) monster.turn_round();
    monster.vx = 3 * sign(monster.facing);
}

const Behaviour behaviour::glance{.meetings = {{{Kind::Character, raise_alarm}, {Kind::Solid, vanish_on_meeting}}}};

}  // namespace whipcrack
