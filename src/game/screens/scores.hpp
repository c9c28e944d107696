// The room of high scores, with a trophy for each record and a door behind each gold one.
#pragma once

#include "game/screens/records.hpp"

namespace whipcrack {

struct Trophy {
    Record record;
    std::array<int, 3> marks;  ///< For bronze, silver and gold. A time must be at most these.
    Kind door;
    int x;
    int y;
    Room room;  ///< That the door leads to.
};

inline constexpr auto trophies = std::to_array<Trophy>({
    {Record::Money, {50000, 100000, 200000}, Kind::SunDoor, 32, 32, Room::Sun},
    {Record::Seconds, {959, 720, 600}, Kind::MoonDoor, 64, 64, Room::Moon},
    {Record::Kills, {80, 100, 120}, Kind::StarsDoor, 32, 96, Room::Stars},
    {Record::Saves, {4, 6, 8}, Kind::DamselDoor, 64, 128, Room::Highscores},
});

/// From 0 for none to 3 for gold.
int grade_of(const World& world, const Trophy& trophy);

bool has_every_gold_trophy(const World& world);

/// Above this he is on the floors of the challenge rooms.
inline constexpr int top_of_lobby = 156;

}  // namespace whipcrack
