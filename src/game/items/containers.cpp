// Chests, crates, and the flares that come in one.
#include "game/items/containers.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/items/item.hpp"
#include "game/items/treasure.hpp"

namespace whipcrack {
namespace {

constexpr Timer next_spark{0};

/// Failing all of these, a crate holds a bag of bombs.
constexpr auto crate_contents = std::to_array<Chance>({
    {500, Kind::Jetpack},    {200, Kind::CapePickup},   {100, Kind::Shotgun},   {100, Kind::Mattock},
    {100, Kind::Teleporter}, {90, Kind::Gloves},        {90, Kind::Spectacles}, {80, Kind::WebCannon},
    {80, Kind::Pistol},      {80, Kind::Mitt},          {60, Kind::Paste},      {60, Kind::SpringShoes},
    {60, Kind::SpikeShoes},  {60, Kind::Machete},       {40, Kind::BombBox},    {40, Kind::Bow},
    {20, Kind::Compass},     {10, Kind::ParachutePack}, {2, Kind::RopePile},
});

void open_chest(Play& play, Entity& chest) {
    chest.show(Sprite::ChestOpen);
    if (play.random.one_in(12) && play.run.level > 0) {
        Bomb& bomb = play.spawn<Bomb>(Kind::Bomb, chest.x, chest.y);
        pop_out(play, bomb);
        shorten_fuse(bomb, 40);
        play.sound(Sound::Trap);
        return;
    }
    play.sound(Sound::ChestOpen);
    for (int gems = play.random.roll(3, 4); gems > 0; --gems) pop_out_gem(play, small_gems, chest.x, chest.y);
    if (play.random.one_in(4)) pop_out_gem(play, big_gems, chest.x, chest.y);
}

void fill_from_crate(Play& play, const Entity& crate) {
    play.record(&Statistics::crates_opened);
    const Kind found = play.world.room == Room::Tutorial ? Kind::None : draw_lot(play, crate_contents);
    spawn_free(play, found == Kind::None ? Kind::BombBag : found, crate.x, crate.y);
}

void fill_from_flare_crate(Play& play, const Entity& crate) {
    for (int count = 0; count < 3; ++count) {
        Entity& flare = play.spawn(Kind::Flare, crate.x, crate.y);
        flare.vx = play.random.difference(0, 3);
        flare.vy = -play.random.roll(1, 3);
    }
}

void break_open(Play& play, Entity& crate) {
    if (crate.kind == Kind::Crate) fill_from_crate(play, crate);
    else fill_from_flare_crate(play, crate);
    play.sound(Sound::Pickup);
    if (&crate == held(play)) empty_hands(play);
    play.spawn(Kind::Poof, crate.x, crate.y);
    play.destroy(crate);
}

void unlock(Play& play, Entity& chest, Item& key) {
    if (!key.held || chest.sprite != Sprite::LockedChest) return;
    slip_from_hands(play, key);
    play.destroy(key);
    chest.show(Sprite::LockedChestOpen);
    play.sound(Sound::ChestOpen);
    pop_out(play, play.spawn(Kind::UdjatEye, chest.x, chest.y));
    for (const Real drift : {-0.4_r, 0.4_r}) play.spawn(Kind::Poof, chest.x, chest.y).vx = drift;
    play.destroy(chest);
}

void create_flare(Play& play, Flare& flare) {
    create_item(play, flare);
    flare.image_speed = flare.kind == Kind::Flare ? 0.3_r : 0.2_r;
    flare.start_timer(next_spark, 1);
}

void sputter(Play& play, Flare& flare) {
    play.spawn(Kind::FlareSpark, play.random.around(flare.x, flare.kind == Kind::Flare ? flare.y : flare.y - 4, 3));
    flare.start_timer(next_spark, 2);
}

void step_flare(Play& play, Flare& flare) {
    step_item(play, flare);
    flare.distance_to_player = play.distance(flare, Kind::Hero);
    if (!play.liquid_at(flare.x, flare.y)) return;
    splash(play, flare.x, flare.y);
    slip_from_hands(play, flare);
    if (flare.kind == Kind::FlareCrate) play.spawn(Kind::Poof, flare.x, flare.y);
    play.destroy(flare);
}

}  // namespace

void open_containers(Play& play, Entity& hero) {
    Intent& intent = play.player.intent;
    if (!intent.up) return;
    for (const Kind kind : {Kind::Chest, Kind::Crate, Kind::FlareCrate}) {
        if (!intent.attack_pressed || play.at(kind, hero.x, hero.y) == nullptr) continue;
        // quirk(reopened-chest): it is counted before anything asks whether it is open already.
        if (kind == Kind::Chest) play.record(&Statistics::chests_opened);
        Entity* const container = play.met_at(kind, hero, hero.x, hero.y);
        if (container == nullptr || container->sprite == Sprite::ChestOpen) continue;
        if (kind == Kind::Chest) open_chest(play, *container);
        else break_open(play, *container);
        intent.attack_pressed = false;
    }
}

const Behaviour behaviour::locked_chest = Rules<Entity>{.meetings = {{{Kind::Key, rule<unlock>}}}};
const Behaviour behaviour::flare =
    Rules<Flare>{.create = rule<create_flare>, .timers = {{{next_spark, rule<sputter>}}}, .step = rule<step_flare>};

}  // namespace whipcrack
