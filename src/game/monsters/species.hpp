// The numbers that set one monster apart from another.
#pragma once

#include <algorithm>

#include "game/actor.hpp"
#include "game/statistics.hpp"

namespace whipcrack {

enum class Rounding : std::uint8_t { Down, Up };

struct StompRule {
    int middle = 8;         ///< From its left.
    int reach_across = 12;  ///< From its middle to the player's. Further off, it does not touch him at all.
    int reach_down = 8;     ///< From its top. Lower than that, he is bitten.
    Rounding rounding = Rounding::Down;
};

constexpr int stomp_damage(Rounding rounding, int frames_falling, bool spike_shoes) {
    // quirk(rising-stomp): rounding up gives 0 while he still rises, so a Shopkeeper is stunned but unhurt.
    const int damage = rounding == Rounding::Up ? (frames_falling + 15) / 16 : (frames_falling / 16) + 1;
    return spike_shoes ? 3 * damage : damage;
}

/// How it takes a thrown thing.
enum class Build : std::uint8_t {
    Frail,      ///< Loses a hit point.
    Stunnable,  ///< That, and is stunned.
    Keeper,     ///< That, and attacks.
    Giant,      ///< That, at most every ten frames.
};

/// How it takes one part of a swing.
enum class Lash : std::uint8_t {
    Hurts,     ///< On every frame that it touches.
    Stuns,     ///< Hurts and stuns. Only the Machete hurts again while it is down.
    Provokes,  ///< Knocks it back, at most every ten frames. Only the Machete hurts.
    Chips,     ///< One hit point whatever the weapon, at most every ten frames.
};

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
inline constexpr StompRule narrow_stomp{.reach_across = 8, .reach_down = 5};

inline constexpr auto all_species = std::to_array<Species>({
    {Kind::Snake, 1, upright, 0.4_r, Cause::Snake, Tallied::Snake},
    {Kind::Bat, 1, {2, 2, 14, 14}, 0.5_r, Cause::Bat, Tallied::Bat},
    {Kind::SpiderHang, 1, {4, 0, 12, 12}, 0.4_r, Cause::Spider, Tallied::Spider},
    {.kind = Kind::Spider,
     .hit_points = 1,
     .bounds = {1, 5, 15, 16},
     .image_speed = 0.4_r,
     .cause = Cause::Spider,
     .tallied = Tallied::Spider,
     .gravity = 0.2_r},
    {Kind::GiantSpiderHang, 10, {0, 0, 32, 16}, 0.4_r, Cause::GiantSpider, Tallied::GiantSpider},
    {.kind = Kind::GiantSpider,
     .hit_points = 10,
     .bounds = {2, 16, 30, 32},
     .image_speed = 0.8_r,
     .cause = Cause::GiantSpider,
     .tallied = Tallied::GiantSpider,
     .stomp = {16, 16, 16},
     .bite = 2,
     .build = Build::Giant,
     .crack = Lash::Chips,
     .gravity = 0.3_r},
    {.kind = Kind::Skeleton,
     .hit_points = 1,
     .bounds = upright,
     .image_speed = 0.5_r,
     .cause = Cause::Skeleton,
     .tallied = Tallied::Skeleton,
     .bloodless = true},
    {.kind = Kind::Scarab, .hit_points = 1, .bounds = {4, 4, 12, 12}, .image_speed = 0.5_r, .bloodless = true},
    {.kind = Kind::Caveman,
     .hit_points = 3,
     .bounds = upright,
     .image_speed = 0.5_r,
     .cause = Cause::Caveman,
     .tallied = Tallied::Caveman,
     .stomp = narrow_stomp,
     .build = Build::Stunnable,
     .wind_up = Lash::Stuns,
     .crack = Lash::Stuns,
     .favour = 2},
    {.kind = Kind::Shopkeeper,
     .hit_points = 20,
     .bounds = upright,
     .image_speed = 0.5_r,
     .cause = Cause::Shopkeeper,
     .tallied = Tallied::Shopkeeper,
     .stomp = {8, 8, 5, Rounding::Up},
     .build = Build::Keeper,
     .wind_up = Lash::Provokes,
     .crack = Lash::Provokes,
     .frames_stunned = 5,
     .favour = 12},
});

inline const Species& species_of(Kind kind) {
    static constexpr auto row_of = [] {
        std::array<std::uint8_t, kind_count> rows{};
        for (std::size_t row = 0; row < all_species.size(); ++row)
            rows[index_of(all_species[row].kind)] = static_cast<std::uint8_t>(row);
        return rows;
    }();
    return all_species[row_of[index_of(kind)]];
}

inline const Species& species_of(const Actor& monster) { return species_of(monster.kind); }

}  // namespace whipcrack
