// The numbers that set one monster apart from another.
#pragma once

#include "game/actor.hpp"
#include "game/monsters/traits.hpp"
#include "game/statistics.hpp"

namespace whipcrack {

struct Species {
    Kind kind;
    int hit_points;
    Bounds bounds;
    Real image_speed;
    Cause cause = Cause::Unrecorded;
    Tallied tallied = Tallied::Count;
    StompRule stomp = {};
    int bite = 1;  ///< Hearts.
    Build build = Build::Frail;
    Lash wind_up = Lash::Hurts;
    Lash crack = Lash::Hurts;
    int frames_stunned = 200;
    int favour = 1;  ///< With Kali, if sacrificed alive. Dead, it is worth half.
    Real gravity = 0.6_r;
    bool bloodless = false;
};

inline constexpr Bounds upright{2, 0, 14, 16};
inline constexpr Bounds squat{4, 4, 12, 16};
inline constexpr Bounds towering{6, 0, 26, 32};
inline constexpr StompRule narrow_stomp{.reach_across = 8, .reach_down = 5};
inline constexpr StompRule wary_stomp{.reach_across = 8, .reach_down = 5, .needs_wits = true};
inline constexpr StompRule heavy_stomp{8, 8, 5, Rounding::Up, true};
inline constexpr int any_reach = 1000;

// clang-format off
inline constexpr auto all_species = std::to_array<Species>({
    {.kind = Kind::Snake, .hit_points = 1, .bounds = upright, .image_speed = 0.4_r,
     .cause = Cause::Snake, .tallied = Tallied::Snake},
    {.kind = Kind::Bat, .hit_points = 1, .bounds = {2, 2, 14, 14}, .image_speed = 0.5_r,
     .cause = Cause::Bat, .tallied = Tallied::Bat},
    {.kind = Kind::SpiderHang, .hit_points = 1, .bounds = {4, 0, 12, 12}, .image_speed = 0.4_r,
     .cause = Cause::Spider, .tallied = Tallied::Spider},
    {.kind = Kind::Spider, .hit_points = 1, .bounds = {1, 5, 15, 16}, .image_speed = 0.4_r,
     .cause = Cause::Spider, .tallied = Tallied::Spider, .gravity = 0.2_r},
    {.kind = Kind::GiantSpiderHang, .hit_points = 10, .bounds = {0, 0, 32, 16}, .image_speed = 0.4_r,
     .cause = Cause::GiantSpider, .tallied = Tallied::GiantSpider},
    {.kind = Kind::GiantSpider, .hit_points = 10, .bounds = {2, 16, 30, 32}, .image_speed = 0.8_r,
     .cause = Cause::GiantSpider, .tallied = Tallied::GiantSpider, .stomp = {16, 16, 16}, .bite = 2,
     .build = Build::Giant, .crack = Lash::Chips, .gravity = 0.3_r},
    {.kind = Kind::Skeleton, .hit_points = 1, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Skeleton, .tallied = Tallied::Skeleton, .bloodless = true},
    {.kind = Kind::Scarab, .hit_points = 1, .bounds = {4, 4, 12, 12}, .image_speed = 0.5_r, .bloodless = true},
    {.kind = Kind::Caveman, .hit_points = 3, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Caveman, .tallied = Tallied::Caveman, .stomp = narrow_stomp,
     .build = Build::Stunnable, .wind_up = Lash::Stuns, .crack = Lash::Stuns, .favour = 2},
    {.kind = Kind::Shopkeeper, .hit_points = 20, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Shopkeeper, .tallied = Tallied::Shopkeeper, .stomp = heavy_stomp,
     .build = Build::Keeper, .wind_up = Lash::Provokes, .crack = Lash::Provokes, .frames_stunned = 5, .favour = 12},

    {.kind = Kind::Frog, .hit_points = 1, .bounds = squat, .image_speed = 0.4_r,
     .cause = Cause::Frog, .tallied = Tallied::Frog, .gravity = 0.2_r},
    {.kind = Kind::FireFrog, .hit_points = 1, .bounds = squat, .image_speed = 0.4_r,
     .cause = Cause::FireFrog, .tallied = Tallied::FireFrog, .gravity = 0.2_r},
    {.kind = Kind::Zombie, .hit_points = 1, .bounds = squat, .image_speed = 0.4_r,
     .cause = Cause::Zombie, .tallied = Tallied::Zombie, .gravity = 0.2_r},
    {.kind = Kind::Vampire, .hit_points = 6, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Vampire, .tallied = Tallied::Vampire, .stomp = narrow_stomp,
     .build = Build::Undead, .wind_up = Lash::Stuns, .crack = Lash::Stuns, .frames_stunned = 60, .gravity = 0.2_r,
     .bloodless = true},
    {.kind = Kind::Monkey, .hit_points = 1, .bounds = {4, 6, 12, 16}, .image_speed = 0.4_r,
     .tallied = Tallied::Monkey, .stomp = {8, 4, 2, Rounding::Flat}, .bite = 0},
    {.kind = Kind::ManTrap, .hit_points = 3, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Mantrap, .tallied = Tallied::Mantrap, .stomp = wary_stomp,
     .build = Build::Leafy, .wind_up = Lash::Prunes, .crack = Lash::Prunes, .favour = 2},
    {.kind = Kind::Piranha, .hit_points = 1, .bounds = {0, 0, 8, 8}, .image_speed = 0.5_r,
     .cause = Cause::Piranha, .tallied = Tallied::Piranha},
    {.kind = Kind::DeadFish, .hit_points = 1, .bounds = {0, 0, 8, 8}, .image_speed = 0.5_r,
     .cause = Cause::Piranha, .tallied = Tallied::DeadFish, .bloodless = true},
    {.kind = Kind::Jaws, .hit_points = 40, .bounds = {0, 0, 48, 32}, .image_speed = 0.5_r,
     .cause = Cause::Megamouth, .tallied = Tallied::Megamouth},

    {.kind = Kind::Yeti, .hit_points = 5, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Yeti, .tallied = Tallied::Yeti, .stomp = heavy_stomp,
     .build = Build::Stunnable, .wind_up = Lash::Shoves, .crack = Lash::Shoves, .favour = 4},
    {.kind = Kind::YetiKing, .hit_points = 30, .bounds = towering, .image_speed = 0.25_r,
     .cause = Cause::YetiKing, .tallied = Tallied::YetiKing, .stomp = {16, 16, 8, Rounding::Up}, .bite = 2,
     .crack = Lash::PiercesHead},
    {.kind = Kind::UFO, .hit_points = 1, .bounds = {4, 2, 12, 14}, .image_speed = 0.5_r,
     .cause = Cause::Ufo, .tallied = Tallied::Ufo, .build = Build::Explosive},
    {.kind = Kind::Alien, .hit_points = 1, .bounds = {2, 6, 14, 16}, .image_speed = 0.5_r,
     .cause = Cause::Alien, .tallied = Tallied::Alien},
    {.kind = Kind::AlienBoss, .hit_points = 10, .bounds = {0, 0, 32, 32}, .image_speed = 0.25_r,
     .cause = Cause::AlienBoss, .tallied = Tallied::AlienBoss, .stomp = {16, any_reach, 8}, .build = Build::Brainy},

    {.kind = Kind::Hawkman, .hit_points = 4, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::Hawkman, .tallied = Tallied::Hawkman, .stomp = wary_stomp,
     .build = Build::Stunnable, .wind_up = Lash::Stuns, .crack = Lash::Stuns, .favour = 6},
    {.kind = Kind::TombLord, .hit_points = 20, .bounds = towering, .image_speed = 0.25_r,
     .cause = Cause::TombLord, .tallied = Tallied::TombLord, .stomp = {16, 16, 8}, .bite = 2,
     .build = Build::Embalmed, .crack = Lash::HurtsHead, .bloodless = true},
    {.kind = Kind::MagmaMan, .hit_points = 200, .bounds = upright, .image_speed = 0.5_r,
     .cause = Cause::MagmaMan, .bite = 2, .build = Build::Molten, .crack = Lash::Glances},
});
// clang-format on

inline const Species& species_of(Kind kind) {
    static constexpr auto row_of = [] {
        std::array<std::uint8_t, kind_count> rows{};
        for (std::size_t row = 0; row < all_species.size(); ++row)
            rows[index_of(all_species[row].kind)] = static_cast<std::uint8_t>(row);
        rows[index_of(Kind::Shopkeeper2)] = rows[index_of(Kind::Shopkeeper)];
        return rows;
    }();
    return all_species[row_of[index_of(kind)]];
}

inline const Species& species_of(const Actor& monster) { return species_of(monster.kind); }

}  // namespace whipcrack
