// Each kind of item's size, weight and price.
#pragma once

#include <algorithm>
#include <string_view>

#include "catalog/kind.hpp"
#include "engine/store/entity.hpp"

namespace whipcrack {

enum class Weight : std::uint8_t { Light, Heavy };

struct ItemType {
    Kind kind;
    Bounds bounds;
    Weight weight = Weight::Light;
    int price = 0;
    std::string_view pitch = {};  ///< What a shopkeeper calls it.
};

inline constexpr Bounds small_item{-4, -4, 4, 4};
inline constexpr Bounds large_item{-6, -6, 6, 6};
inline constexpr Bounds box_item{-6, 0, 6, 8};

inline constexpr auto item_types = std::to_array<ItemType>({
    {Kind::Rock, small_item},
    {Kind::Jar, {-4, -6, 4, 6}},
    {Kind::Skull, small_item},
    {Kind::FishBone, small_item},
    {Kind::Arrow, small_item},
    {Kind::Bomb, small_item},
    {Kind::ThrownRope, small_item},
    {Kind::Key, small_item},
    {Kind::Flare, small_item},
    {Kind::MattockHead, {-6, -4, 6, 4}},
    {Kind::DyingFireFrog, {-6, -4, 6, 8}, Weight::Heavy},
    {Kind::Chest, box_item, Weight::Heavy},
    {Kind::Crate, box_item, Weight::Heavy},
    {Kind::FlareCrate, box_item, Weight::Heavy},
    {Kind::LockedChest, {-6, -2, 6, 8}, Weight::Heavy},
    {Kind::Dice, box_item, Weight::Heavy},
    {Kind::GoldIdol, small_item, Weight::Heavy},
    {Kind::CrystalSkull, small_item, Weight::Heavy},
    {Kind::LampItem, small_item, Weight::Heavy},
    {Kind::LampRedItem, small_item, Weight::Heavy},
    {Kind::Ball, {-5, -5, 5, 5}, Weight::Heavy},
    {Kind::TallyBall, {-5, -5, 5, 5}, Weight::Heavy},
    {Kind::Damsel, {-4, -4, 4, 8}, Weight::Heavy, 0, "A TICKET OUT OF HERE"},

    {Kind::BombBag, {-6, -2, 6, 6}, Weight::Light, 2500, "THREE BOMBS"},
    {Kind::BombBox, {-6, -2, 6, 8}, Weight::Heavy, 10000, "A DOZEN BOMBS"},
    {Kind::RopePile, {-6, -5, 6, 5}, Weight::Light, 2500, "THREE ROPES"},
    {Kind::Paste, {-6, -2, 6, 6}, Weight::Light, 3000, "PASTE FOR BOMBS"},
    {Kind::ParachutePack, large_item, Weight::Light, 2000, "ONE PARACHUTE"},
    {Kind::SpringShoes, large_item, Weight::Light, 5000, "SPRING SHOES"},
    {Kind::SpikeShoes, large_item, Weight::Light, 4000, "SPIKE SHOES"},
    {Kind::Jordans, large_item, Weight::Light, 50000, "JORDANS"},
    {Kind::Compass, large_item, Weight::Light, 3000, "ONE COMPASS"},
    {Kind::Spectacles, large_item, Weight::Light, 8000, "SPECTACLES"},
    {Kind::CapePickup, large_item, Weight::Light, 12000, "ONE CAPE"},
    {Kind::Jetpack, {-5, -5, 5, 8}, Weight::Heavy, 20000, "ONE JETPACK"},
    {Kind::Gloves, {-6, -6, 6, 8}, Weight::Light, 8000, "CLIMBING GLOVES"},
    {Kind::Mitt, {-6, -6, 6, 8}, Weight::Light, 4000, "PITCHER'S MITT"},
    {Kind::UdjatEye, large_item, Weight::Light, 0, "THE UDJAT EYE"},
    {Kind::Ankh, {-4, -6, 4, 8}, Weight::Light, 50000, "THE ANKH"},
    {Kind::Hedjet, {-6, -6, 6, 8}, Weight::Light, 999999, "THE HEDJET"},
    {Kind::Kapala, {-6, -6, 6, 8}, Weight::Light, 999999, "THE KAPALA"},

    {Kind::Machete, small_item, Weight::Light, 7000, "ONE MACHETE"},
    {Kind::Mattock, {-4, -6, 4, 6}, Weight::Light, 8000, "ONE MATTOCK"},
    {Kind::Pistol, small_item, Weight::Light, 5000, "ONE PISTOL"},
    {Kind::Shotgun, small_item, Weight::Light, 15000, "ONE SHOTGUN"},
    {Kind::WebCannon, small_item, Weight::Light, 2000, "ONE WEB CANNON"},
    {Kind::Bow, small_item, Weight::Light, 1000, "A BOW, SIX ARROWS"},
    {Kind::Teleporter, small_item, Weight::Light, 10000, "ONE TELEPORTER"},
    {Kind::Sceptre, small_item, Weight::Light, 0, "THE SCEPTRE"},
});

constexpr const ItemType& item_type(Kind kind) {
    const auto found = std::ranges::find(item_types, kind, &ItemType::kind);
    return found == item_types.end() ? item_types.front() : *found;
}

/// What he can put away for a bomb or rope, and take through an exit.
struct Stowable {
    Kind kind;
    std::string_view name;  ///< In a replay's `set holding`.
};

inline constexpr auto stowables = std::to_array<Stowable>({
    {Kind::Arrow, "Arrow"},
    {Kind::Bow, "Bow"},
    {Kind::FishBone, "Fish Bone"},
    {Kind::Flare, "Flare"},
    {Kind::Jar, "Jar"},
    {Kind::Key, "Key"},
    {Kind::Machete, "Machete"},
    {Kind::Mattock, "Mattock"},
    {Kind::MattockHead, "Mattock Head"},
    {Kind::Pistol, "Pistol"},
    {Kind::Rock, "Rock"},
    {Kind::Sceptre, "Sceptre"},
    {Kind::Shotgun, "Shotgun"},
    {Kind::Skull, "Skull"},
    {Kind::Teleporter, "Teleporter"},
    {Kind::WebCannon, "Web Cannon"},
});

constexpr const Stowable* find_stowable(Kind kind) {
    const auto found = std::ranges::find(stowables, kind, &Stowable::kind);
    return found == stowables.end() ? nullptr : &*found;
}

constexpr Kind stowable_named(std::string_view name) {
    const auto found = std::ranges::find(stowables, name, &Stowable::name);
    return found == stowables.end() ? Kind::None : found->kind;
}

}  // namespace whipcrack
