// What lasts from one level to the next, until he dies.
#pragma once

#include <array>
#include <cstdint>

#include "catalog/kind.hpp"
#include "engine/math/real.hpp"

namespace whipcrack {

/// An array indexed by an enumeration that ends with `Count`.
template <class Key, class Value>
struct ByEnum {
    std::array<Value, static_cast<std::size_t>(Key::Count)> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const ByEnum&) const = default;
};

enum class Character : std::uint8_t { Spelunker, Damsel, TunnelMan };

enum class Area : std::uint8_t { Mines, Jungle, Ice, Temple, Olmec };

constexpr Area area_of(int level) {
    return level == 16 ? Area::Olmec : level > 4 && level < 16 ? static_cast<Area>((level - 1) / 4) : Area::Mines;
}

enum class Gear : std::uint8_t {
    UdjatEye,
    Ankh,
    Hedjet,
    Kapala,
    Paste,
    Spectacles,
    Compass,
    Parachute,
    SpringShoes,
    SpikeShoes,
    Jordans,
    Cape,
    Jetpack,
    Gloves,
    Mitt,
    Count,
};

/// What the tally between levels lays out, in its order: the loot, then from Bat on the kills.
enum class Tallied : std::uint8_t {
    GoldChunk,
    Emerald,
    Sapphire,
    Ruby,
    GoldNugget,
    GoldBar,
    GoldBars,
    BigEmerald,
    BigSapphire,
    BigRuby,
    Diamond,
    SavedDamsel,
    Scarab,
    Idol,
    CrystalSkull,
    Bat,
    Snake,
    Spider,
    DeadFish,
    Piranha,
    Skeleton,
    Zombie,
    Vampire,
    Frog,
    FireFrog,
    Monkey,
    Mantrap,
    Yeti,
    Ufo,
    Alien,
    AlienBoss,
    Caveman,
    Hawkman,
    GiantSpider,
    Megamouth,
    YetiKing,
    TombLord,
    KilledDamsel,
    Shopkeeper,
    Count,
};

/// quirk(slow-clock): the clock counts 30 to the frame and shows them as milliseconds, so it runs a tenth slow.
inline constexpr int ticks_per_frame = 30;

struct Run {
    int level = 1;
    Area area = Area::Mines;
    bool in_progress = false;

    int life = 4;
    int bombs = 4;
    int ropes = 4;
    int arrows = 0;
    ByEnum<Gear, bool> gear;
    int blood_in_kapala = 0;
    Kind carried = Kind::None;  ///< What he took through the last exit.

    int money = 0;
    int uncounted_money = 0;  ///< Picked up, and still to run onto the counter.
    int frames_to_count = 0;
    int level_money = 0;
    int ticks = 0;
    int level_ticks = 0;
    int kills = 0;
    int damsels_saved = 0;
    ByEnum<Tallied, int> tally;

    int thief_level = 0;  ///< For how many more levels he is wanted.
    bool murderer = false;

    Real favour;
    int gifts_from_kali = 0;
    int punishments = 0;

    bool spared_darkness = true;
    bool made_udjat_eye = false;
    bool made_moai = false;
    bool made_market_entrance = false;
    int market_odds = 160;  ///< They shorten with each place that fails to be its entrance.
    int golden_door_odds = 160;
    bool made_black_market = false;
    bool bound_for_black_market = false;
    bool city_of_gold = false;

    [[nodiscard]] bool has(Gear item) const { return gear[item]; }
    [[nodiscard]] bool wanted() const { return thief_level > 0 || murderer; }

    void earn(int amount) {
        uncounted_money += amount;
        frames_to_count = frames_to_count + 20 > 100 ? 100 : frames_to_count + 20;
    }
};

}  // namespace whipcrack
