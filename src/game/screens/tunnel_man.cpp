#include "game/screens/tunnel_man.hpp"

#include "game/core/behaviour.hpp"
#include "game/screens/stand_ins.hpp"

namespace whipcrack {
namespace {

using TalkStage = Appeal::Stage;

int& debt(World& world) { return world.room == Room::JungleToIce ? world.career.even_tunnel : world.career.odd_tunnel; }

void change_gift(Play& play, int by) {
    int& gift = play.world.screens.appeal.gift;
    gift = by > 0 ? std::min({gift + by, play.run.money, debt(play.world)}) : std::max(gift + by, 0);
}

void hand_over(Play& play) {
    World& world = play.world;
    Appeal& appeal = world.screens.appeal;
    appeal.stage = appeal.gift <= 0             ? TalkStage::Sulking
                   : appeal.gift >= debt(world) ? TalkStage::Digging
                                                : TalkStage::Thanking;
    if (appeal.stage == TalkStage::Digging && world.room == Room::JungleToIce)
        world.career.odd_tunnel = tunnel_prices[2] + 1;
    play.run.money -= std::max(appeal.gift, 0);
    debt(world) -= std::max(appeal.gift, 0);
    for (Walker& walker : play.each<Walker>()) {
        walker.doing = Walker::Walking;
        // quirk(borrowed-legs): the Tunnel Man walks on from here as the Spelunker.
        walker.show(world.character == Character::Damsel ? Sprite::DamselRunL : Sprite::RunLeft);
    }
}

/// A held key repeats after 20 frames, and ten times as fast after 100.
void repeat_held_key(Play& play) {
    int& held = play.world.screens.appeal.frames_held;
    const int way = play.down(Action::Up) ? 1 : play.down(Action::Down) ? -1 : 0;
    held = held * way > 0 ? held + way : way;
    const int frames = std::abs(held);
    if (frames > 20) change_gift(play, way * (frames > 100 ? 1000 : 100));
}

void step_tunnel_man(Play& play, Entity& /*digger*/) {
    Appeal& appeal = play.world.screens.appeal;
    if (play.world.room == Room::Title) return;
    if (play.pressed(Action::Attack) && appeal.stage == TalkStage::Greeting) appeal.stage = TalkStage::Asking;
    else if (play.pressed(Action::Attack) && appeal.stage == TalkStage::Asking) hand_over(play);
    if (appeal.stage == TalkStage::Asking) repeat_held_key(play);
}

}  // namespace

void maybe_bring_tunnel_man(Play& play) {
    World& world = play.world;
    const Career& career = world.career;
    const bool odd_owed = career.odd_tunnel > 0;
    const bool even_owed = career.even_tunnel > 0;
    const std::size_t shortcut = world.room == Room::MinesToJungle ? 0 : world.room == Room::JungleToIce ? 1 : 2;
    const std::array is_next{odd_owed && even_owed, career.odd_tunnel == 0 && even_owed,
                             world.room == Room::IceToTemple && odd_owed && career.even_tunnel == 0};
    world.screens.appeal = {};
    if (!is_next[shortcut]) return;
    if (debt(world) > tunnel_prices[shortcut]) --debt(world);
    else play.spawn(Kind::TunnelMan, 104, 184);
}

bool is_appealing(Play& play) {
    return play.exists(Kind::TunnelMan) && play.world.screens.appeal.stage <= TalkStage::Asking;
}

void adjust_gift(Play& play) {
    if (play.pressed(Action::Up)) change_gift(play, 100);
    else if (play.pressed(Action::Down)) change_gift(play, -100);
}

const Behaviour behaviour::tunnel_man = Rules<Entity>{.step = rule<step_tunnel_man>};

}  // namespace whipcrack
