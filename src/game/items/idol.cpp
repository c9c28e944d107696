#include "game/items/idol.hpp"

#include "game/core/behaviour.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

int sell(Play& play, Entity& idol, const Entity& where, Tallied tallied) {
    ++play.run.tally[tallied];
    play.sound(Sound::Coin);
    play.spawn(Kind::BigCollect, where.x, where.y - 8);
    play.destroy(idol);
    return idol_value(idol.kind) * (static_cast<int>(play.run.area) + 1);
}

bool lies_before_a_buyer(Play& play, const Idol& idol) {
    if (idol.held || play.run.wanted() || !play.block_at(Kind::BrickSmooth, idol.x, idol.y + 4)) return false;
    const Shopkeeper* keeper = as<Shopkeeper>(play.first(Kind::Shopkeeper));
    return keeper != nullptr && is_doing(*keeper, Shopkeeper::Idle) && abs(idol.x - keeper->x) < 80;
}

void be_coveted(Play& play, Idol& idol) {
    if (!play.view.sees(idol, 8, 8)) return;
    if (play.world.in_level() && lies_before_a_buyer(play, idol)) {
        play.run.earn(sell(play, idol, idol, Tallied::Idol));
        play.say(100, "A FINE PIECE. HERE IS YOUR MONEY.");
    }
    // Knocking it off its altar disarms the trap.
    if (idol.trapped && !idol.contacts.bottom) {
        idol.trapped = false;
        ++play.world.statistics.idols_grabbed;
    }
}

void step_idol(Play& play, Idol& idol) {
    step_item(play, idol);
    be_coveted(play, idol);
}

Repose rest_of_idol(Play& play, const Idol& idol) {
    return idol.cost > 0 ? Rest::None : with_vigil(rest_of_item(play, idol));
}

}  // namespace

int cash_in_idol(Play& play, Entity& idol, const Entity& where) {
    return sell(play, idol, where, idol.kind == Kind::CrystalSkull ? Tallied::CrystalSkull : Tallied::Idol);
}

const Behaviour behaviour::idol =
    Rules<Idol>{.step = rule<step_idol>, .rest = rule<rest_of_idol>, .vigil = rule<be_coveted>};

}  // namespace whipcrack
