// Gold and gems.
#pragma once

#include "game/core/play.hpp"

namespace whipcrack {

struct Treasure : Mover {
    static constexpr auto families = std::to_array({Kind::Treasure});

    bool collectible = true;

    void list(Fields& fields) const {
        Mover::list(fields);
        fields.add("collectible", collectible);
    }
};

struct TreasureType {
    Kind kind;
    Tallied tallied;
    int value;  ///< In the Mines. Each later area adds a quarter.
    Bounds bounds;
    bool is_gem;  ///< A gem cannot be collected in its first 20 frames.
};

inline constexpr auto treasure_types = std::to_array<TreasureType>({
    {Kind::GoldChunk, Tallied::GoldChunk, 100, {-2, -2, 2, 2}, false},
    {Kind::GoldNugget, Tallied::GoldNugget, 500, {-4, -4, 4, 4}, false},
    {Kind::GoldBar, Tallied::GoldBar, 500, {-4, -4, 4, 4}, false},
    {Kind::GoldBars, Tallied::GoldBars, 1000, {-7, -8, 7, 8}, false},
    {Kind::Emerald, Tallied::Emerald, 200, {-2, -2, 2, 2}, true},
    {Kind::Sapphire, Tallied::Sapphire, 400, {-2, -2, 2, 2}, true},
    {Kind::Ruby, Tallied::Ruby, 400, {-2, -2, 2, 2}, true},
    {Kind::EmeraldBig, Tallied::BigEmerald, 800, {-4, -4, 4, 4}, true},
    {Kind::SapphireBig, Tallied::BigSapphire, 1200, {-4, -4, 4, 4}, true},
    {Kind::RubyBig, Tallied::BigRuby, 1600, {-4, -4, 4, 4}, true},
    {Kind::Diamond, Tallied::Diamond, 5000, {-4, -4, 4, 4}, true},
});

using Gems = std::array<Kind, 3>;
inline constexpr Gems small_gems{Kind::Emerald, Kind::Sapphire, Kind::Ruby};
inline constexpr Gems big_gems{Kind::EmeraldBig, Kind::SapphireBig, Kind::RubyBig};

/// Any one of the three.
void pop_out_gem(Play& play, const Gems& gems, Real x, Real y);

/// It cannot be collected for 20 frames.
void put_out_of_reach(Treasure& treasure);

void collect_treasure(Play& play, Treasure& treasure);

}  // namespace whipcrack
