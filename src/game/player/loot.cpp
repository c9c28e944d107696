// What the player collects by touching it.
#include "game/items/idol.hpp"
#include "game/items/pickups.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/damsel.hpp"
#include "game/player/hands.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

void count_money(Run& run) {
    if (run.frames_to_count > 0) {
        --run.frames_to_count;
        return;
    }
    const int counted = std::min(run.uncounted_money, 100);
    run.money += counted;
    run.level_money += counted;
    run.uncounted_money -= counted;
}

void gather_arrow(Play& play, const Actor& hero) {
    if (!holds(play, Kind::Bow) || play.near(Kind::Arrow, hero, 8) == nullptr) return;
    Actor& arrow = *play.nearest(Kind::Arrow, hero.x, hero.y);
    if (abs(arrow.vx) >= 1 || abs(arrow.vy) >= 1 || arrow.stuck) return;
    ++play.run.arrows;
    play.sound(Sound::Pickup);
    play.destroy(arrow);
}

void gather_supplies(Play& play, const Actor& hero) {
    for (const Kind kind : {Kind::BombBag, Kind::BombBox, Kind::RopePile}) {
        Actor* const supplies = play.near(kind, hero, 8);
        if (supplies != nullptr && !supplies->held && supplies->cost == 0 && !play.solid_at(supplies->x, supplies->y))
            absorb(play, *supplies);
    }
}

/// Carrying an idol or a Damsel past the exit is enough.
void deliver(Play& play, Actor& hero, Actor& thing) {
    if (thing.is(Kind::GoldIdol)) {
        play.record(&Statistics::idols_sold);
        play.run.earn(cash_in_idol(play, thing, hero));
        lose_grip(play);
    } else if (thing.kind == Kind::Damsel && !thing.as<own::Damsel>().rescued && thing.hit_points > 0) {
        play.record(&Statistics::damsels_saved);
        rescue_damsel(play, thing, hero, Sprite::DamselExit2);
        thing.can_pick_up = false;
        lose_grip(play);
    }
}

}  // namespace

void gather_loot(Play& play, Actor& hero) {
    count_money(play.run);
    if (!play.player.helpless()) {
        gather_arrow(play, hero);
        if (play.near(Kind::Treasure, hero, 8) != nullptr)
            collect_treasure(play, *play.nearest(Kind::Treasure, hero.x, hero.y));
        gather_supplies(play, hero);
    }
    Actor* const thing = held(play);
    if (thing != nullptr && play.at(Kind::Exit, hero.x, hero.y) != nullptr) deliver(play, hero, *thing);
}

void drink_blood(Play& play, Actor& hero, Actor& blood) {
    constexpr int drops_to_a_heart = 9;
    if (!play.run.has(Gear::Kapala) || !blood.as<own::Debris>().collectible) return;
    play.spawn(Kind::BloodSpark, blood.x, blood.y);
    play.destroy(blood);
    if (++play.run.blood_in_kapala >= drops_to_a_heart) {
        play.run.blood_in_kapala = 0;
        ++play.run.life;
        play.spawn(Kind::Heart, hero.x, hero.y - 8);
        play.sound(Sound::Kiss);
    }
    if (play.player.blood_glow < 55) play.player.blood_glow += 5;
    play.player.blood_glow_fading = false;
}

}  // namespace whipcrack
