#include "game/monsters/prowler.hpp"

#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

/// Every sixth call sends a glance ahead.
void keep_watch(Play& play, Prowler& monster) {
    if (monster.frames_to_look-- > 0) return;
    play.spawn(Kind::Glance, monster.x, monster.y).vx = 10 * sign(monster.facing);
    monster.frames_to_look = 5;
}

/// quirk(unheeded-yeti): a Yeti's glance enrages Cavemen and Hawkmen, but never a Yeti.
void raise_alarm(Play& play, Entity& /*glance*/, Entity& /*hero*/) {
    for (const Kind kind : {Kind::Caveman, Kind::Hawkman}) {
        for (Prowler& monster : play.each<Prowler>(kind)) {
            if (monster.is_down() || play.distance(monster, Kind::Hero) >= 100) continue;
            switch_to(monster, Prowler::Attacking);
            play.sound(Sound::Alert);
        }
    }
}

void reel(Play& play, Prowler& monster, const BrawlerSprites& sprites) {
    show_reeling(monster, sprites);
    const bool slides_down_spikes =
        monster.kind == Kind::Yeti && play.at(Kind::Spikes, monster.x, monster.y) != nullptr;
    if (slides_down_spikes && monster.mourned && monster.vy != 0 && play.random.one_in(8))
        play.spawn(Kind::Blood, monster.x, monster.y);
    if (lie_stunned(play, monster, 1)) switch_to(monster, Prowler::Idle);
}

void lie_dead(Play& play, Prowler& monster, const BrawlerSprites& sprites) {
    if (!std::exchange(monster.mourned, true)) {
        count_kill(play, monster);
        play.sound(Sound::CavemanDie);
    }
    monster.show(sprites.dead);
    const bool stirs = monster.kind == Kind::Yeti ? monster.vx > 0 || monster.vy > 0 : !monster.at_rest();
    if (stirs) monster.condition = Condition::Stunned;
}

void go_about(Play& play, Prowler& monster, const ProwlerWays& ways) {
    switch (monster.doing) {
        case Prowler::Idle:
            if (monster.kind != Kind::Hawkman) monster.has_landed = false;
            loiter(play, monster);
            keep_watch(play, monster);
            break;
        case Prowler::Walking:
            if (monster.contacts.side()) monster.turn_round();
            ways.wander(play, monster);
            keep_watch(play, monster);
            break;
        case Prowler::Attacking: ways.charge(play, monster); break;
        case Prowler::Throwing: break;
    }
}

}  // namespace

bool start_prowling(Play& play, Prowler& monster) {
    if (!endure_world(play, monster)) return false;
    fall(play, monster);
    monster.contacts = play.contacts_of(monster);
    return true;
}

/// quirk(uncounted-crush): unlike a small monster's, this death is no kill.
void be_crushed_flat(Play& play, Prowler& monster) {
    if (!brawler_crushed(play, monster)) return;
    spill_blood(play, monster.x + 8, monster.y + 8, 3);
    play.sound(Sound::CavemanDie);
    play.destroy(monster);
}

void prowl(Play& play, Prowler& monster, const ProwlerWays& ways) {
    if (monster.contacts.bottom && !monster.is_stunned()) monster.vy = 0;
    if (monster.is_stunned()) reel(play, monster, ways.sprites);
    else if (monster.is_dead()) lie_dead(play, monster, ways.sprites);
    else go_about(play, monster, ways);
    if (monster.is_down()) come_to_rest(monster);
    finish_brawler_step(monster, ways.sprites, is_doing(monster, Prowler::Throwing));
}

void charge(Play& /*play*/, Prowler& monster) {
    monster.image_speed = 1;
    if (monster.contacts.side()) monster.turn_round();
    monster.vx = 3 * sign(monster.facing);
}

const Behaviour behaviour::glance =
    Rules<Entity>{.meetings = {{{Kind::Character, rule<raise_alarm>}, {Kind::Solid, rule<vanish_on_meeting>}}}};

}  // namespace whipcrack
