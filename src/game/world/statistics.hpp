// Counts over all runs. They never affect play.
#pragma once

#include "game/world/run.hpp"

namespace whipcrack {

/// What can kill him. Those up to Ghost are monsters, which he may kill too.
enum class Cause : std::uint8_t {
    Bat,
    Snake,
    Spider,
    GiantSpider,
    Caveman,
    Skeleton,
    Zombie,
    Vampire,
    Frog,
    FireFrog,
    Mantrap,
    Piranha,
    Megamouth,
    Yeti,
    YetiKing,
    Alien,
    Ufo,
    AlienBoss,
    Hawkman,
    Shopkeeper,
    TombLord,
    MagmaMan,
    Olmec,
    Ghost,
    Rock,
    Explosion,
    Crushed,
    Fall,
    Spikes,
    Boulder,
    Arrow,
    Spear,
    SmashTrap,
    CeilingTrap,
    Pit,
    Lava,
    Unrecorded,
    Count,
};

struct Statistics {
    ByEnum<Cause, int> kills;
    ByEnum<Cause, int> deaths;
    std::array<int, 16> deaths_by_level{};
    int monkeys_killed = 0;  ///< A Monkey never kills, so it is no Cause.
    int crates_opened = 0;
    int chests_opened = 0;
    int idols_grabbed = 0;
    int idols_sold = 0;
    int damsels_grabbed = 0;
    int kisses_bought = 0;
    int damsels_bought = 0;
    int damsels_saved = 0;
    int damsels_killed = 0;
    int items_bought = 0;
    int items_stolen = 0;
    int dice_games_played = 0;
    int dice_games_won = 0;
    int dice_games_lost = 0;
};

}  // namespace whipcrack
