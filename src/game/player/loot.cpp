// What the player collects by touching it.
#include "game/effects/debris.hpp"
#include "game/items/bow.hpp"
#include "game/items/handling.hpp"
#include "game/items/idol.hpp"
#include "game/items/pickups.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/damsel.hpp"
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

void gather_arrow(Play& play, const Entity& hero) {
    if (!holds(play, Kind::Bow) || play.near(Kind::Arrow, hero, 8) == nullptr) return;
    auto& arrow = as<Arrow>(*play.nearest(Kind::Arrow, hero.x, hero.y));
    if (abs(arrow.vx) >= 1 || abs(arrow.vy) >= 1 || arrow.stuck) return;
    ++play.run.arrows;
    play.sound(Sound::Pickup);
    play.destroy(arrow);
}

void gather_supplies(Play& play, const Entity& hero) {
    for (const Kind kind : {Kind::BombBag, Kind::BombBox, Kind::RopePile}) {
        Item* const supplies = as<Item>(play.near(kind, hero, 8));
        if (supplies != nullptr && !supplies->held && supplies->cost == 0 && !play.solid_at(supplies->x, supplies->y))
            absorb(play, *supplies);
    }
}

/// Carrying an idol or a Damsel past the exit is enough.
void deliver(Play& play, Entity& hero, Portable& thing) {
    if (thing.is(Kind::GoldIdol)) {
        play.record(&Statistics::idols_sold);
        play.run.earn(cash_in_idol(play, thing, hero));
        lose_grip(play);
    } else if (auto* const damsel = if_a<Damsel>(thing);
               damsel != nullptr && !damsel->rescued && damsel->hit_points > 0) {
        play.record(&Statistics::damsels_saved);
        rescue_damsel(play, *damsel, hero, Sprite::DamselExit2);
        thing.can_pick_up = false;
        lose_grip(play);
    }
}

}  // namespace

void cap_supplies(Run& run) {
    constexpr int most_supplies = 99;
    for (int* supply : {&run.life, &run.bombs, &run.ropes}) *supply = std::min(*supply, most_supplies);
}

void pulse_blood_glow(Player& player) {
    if (player.blood_glow <= 0) player.blood_glow = 0;
    else if (player.blood_glow_fading) player.blood_glow -= 5;
    else if (player.blood_glow < 20) player.blood_glow += 5;
    else player.blood_glow_fading = true;
}

void gather_loot(Play& play, Entity& hero) {
    count_money(play.run);
    if (!play.player.helpless()) {
        gather_arrow(play, hero);
        if (play.near(Kind::Treasure, hero, 8) != nullptr)
            collect_treasure(play, as<Treasure>(*play.nearest(Kind::Treasure, hero.x, hero.y)));
        gather_supplies(play, hero);
    }
    Portable* const thing = held(play);
    if (thing != nullptr && play.at(Kind::Exit, hero.x, hero.y) != nullptr) deliver(play, hero, *thing);
}

void drink_blood(Play& play, Entity& hero, Blood& blood) {
    constexpr int drops_to_a_heart = 9;
    if (!blood.can_be_drunk) return;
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
