#include "game/items/pickups.hpp"

#include "game/core/grip.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/item.hpp"

namespace whipcrack {
namespace {

constexpr int notice_frames = 120;

struct Equipment {
    Kind kind;
    Gear gear;
    const char* hint;
};

constexpr auto equipment = std::to_array<Equipment>({
    {Kind::UdjatEye, Gear::UdjatEye, "IT SEES WHAT THE ROCK HIDES."},
    {Kind::Ankh, Gear::Ankh, "DEATH WILL HAVE TO ASK TWICE."},
    {Kind::Hedjet, Gear::Hedjet, "NO DARKNESS CAN STAND NEAR IT."},
    {Kind::Kapala, Gear::Kapala, "FILL IT WITH BLOOD FOR A HEART."},
    {Kind::Paste, Gear::Paste, "BOMBS STAY WHERE THEY HIT."},
    {Kind::ParachutePack, Gear::Parachute, "IT OPENS BY ITSELF, ONCE."},
    {Kind::Spectacles, Gear::Spectacles, "BURIED THINGS SHOW THROUGH."},
    {Kind::Gloves, Gear::Gloves, "ANY WALL IS A LEDGE NOW."},
    {Kind::Mitt, Gear::Mitt, "YOUR THROWS FLY HARD AND FLAT."},
    {Kind::Compass, Gear::Compass, "IT POINTS TO THE EXIT."},
    {Kind::SpringShoes, Gear::SpringShoes, "YOU JUMP HIGHER."},
    {Kind::SpikeShoes, Gear::SpikeShoes, "YOUR STOMPS HIT THREE TIMES AS HARD."},
    {Kind::Jordans, Gear::Jordans, "YOU JUMP FAR HIGHER."},
    {Kind::CapePickup, Gear::Cape, "JUMP AGAIN IN THE AIR TO GLIDE."},
    {Kind::Jetpack, Gear::Jetpack, "JUMP AGAIN IN THE AIR TO FLY."},
});

struct Supplies {
    Kind kind;
    int Run::* stock;
    int amount;
    Sprite notice;
    int notice_height;
};

constexpr auto supplies = std::to_array<Supplies>({
    {Kind::BombBag, &Run::bombs, 3, Sprite::BombsGet, 14},
    {Kind::BombBox, &Run::bombs, 12, Sprite::BombsGet, 14},
    {Kind::RopePile, &Run::ropes, 3, Sprite::RopeGet, 15},
});

void announce(Play& play, const Item& item, const char* hint = "") {
    play.sound(Sound::Pickup);
    play.say(notice_frames, {"YOURS: ", item_type(item.kind).pitch, "!"}, hint);
}

/// His back has room for the cape or the jetpack, not both.
void shed(Play& play, Gear gear, Kind item) {
    if (!play.run.has(gear)) return;
    play.run.gear[gear] = false;
    spawn_free(play, item, play.hero().x, play.hero().y).vy = -1;
    if (gear == Gear::Cape) play.destroy_all(Kind::Cape);
}

}  // namespace

bool absorb(Play& play, Item& item) {
    if (const auto worn = std::ranges::find(equipment, item.kind, &Equipment::kind); worn != equipment.end()) {
        play.run.gear[worn->gear] = true;
        play.world.entities.stir_all();  // Some gear brings buried things forward.
        play.spawn(Kind::PickupNotice, item.x, item.y - 14);
        announce(play, item, worn->hint);
    } else if (const auto packed = std::ranges::find(supplies, item.kind, &Supplies::kind); packed != supplies.end()) {
        play.run.*packed->stock += packed->amount;
        play.spawn(Kind::PickupNotice, item.x, item.y - packed->notice_height).show(packed->notice);
        announce(play, item);
    } else {
        return false;
    }
    play.destroy(item);
    if (item.kind == Kind::CapePickup) shed(play, Gear::Jetpack, Kind::Jetpack);
    if (item.kind == Kind::Jetpack) shed(play, Gear::Cape, Kind::CapePickup);
    return true;
}

void acquire_held(Play& play, Item& item) {
    if (absorb(play, item)) return lose_grip(play);
    if (item.cost <= 0) return;
    item.cost = 0;
    item.for_sale = false;
    if (item.kind == Kind::Damsel) ++play.world.statistics.damsels_bought;
    announce(play, item);
}

}  // namespace whipcrack
