// A level can be walked from its entrance to its exit, because each room on the route keeps one
// bargain with any neighbour, under every obstacle and every toss of its tiles:
//  - Its two gates, at the foot of its sides, lead to each other.
//  - A room that leads down has a hole in its floor that he can reach.
//  - A room that is entered from above takes him unhurt from under any hole to its gates.
#include <algorithm>
#include <random>

#include "chunk_rooms.hpp"

namespace whipcrack {
namespace {

struct Area {
    std::string name;
    std::vector<Positions> with_a_door;
    std::vector<Positions> without_a_door;
    std::vector<Positions> leading_down;
    std::vector<Positions> under_a_hole;
};

void PrintTo(const Area& area, std::ostream* out) { *out << area.name; }

// The Moai and Lady Xoc are put anywhere, even on the route, and the ship sends the route through side rooms.
std::vector<Area> areas() {
    const std::vector<Positions> ice_rooms{{Pool::IcePath}, {Pool::IceOther}, {Pool::IceMoai}, {Pool::IceSide}};
    return {
        {"Mines",
         {{Pool::MinesStart}, {Pool::MinesExit}},
         {{Pool::MinesPath}, {Pool::MinesLanding}, {Pool::MinesDrop}},
         {{Pool::MinesStart, 5, 8}, {Pool::MinesDrop}},
         {{Pool::MinesLanding}, {Pool::MinesDrop, 1, 8}, {Pool::MinesExit, 2, 4}}},
        {"Jungle",
         {{Pool::JungleStart}, {Pool::JungleExit, 1, 4}},
         {{Pool::JunglePath}, {Pool::JungleLanding}, {Pool::JungleDrop}},
         {{Pool::JungleStart, 3, 4}, {Pool::JungleDrop}},
         {{Pool::JungleLanding}, {Pool::JungleDrop, 1, 5}, {Pool::JungleExit, 1, 2}}},
        {"Market",
         {{Pool::MarketStart}, {Pool::MarketExit}},
         {{Pool::MarketPath}, {Pool::MarketLanding}, {Pool::MarketDrop}, {Pool::MarketShop}, {Pool::MarketDiceHouse}},
         {{Pool::MarketStart, 3, 4}, {Pool::MarketDrop}},
         {{Pool::MarketLanding}, {Pool::MarketDrop, 1, 5}, {Pool::MarketExit, 1, 2}, {Pool::MarketAnkhShop}}},
        {"Ice",
         {{Pool::IceStart}, {Pool::IceExit}},
         ice_rooms,
         {{Pool::IceStart, 2, 2}, {Pool::IcePath}, {Pool::IceOther}, {Pool::IceMoai}, {Pool::IceSide}},
         {{Pool::IceExit}, {Pool::IcePath}, {Pool::IceOther}, {Pool::IceMoai}, {Pool::IceSide}}},
        {"YetiLair",
         {{Pool::YetiLairStart}, {Pool::YetiLairExit}},
         {{Pool::YetiLairPath}, {Pool::YetiLairLanding}, {Pool::YetiLairDrop}},
         {{Pool::YetiLairStart, 3, 4}, {Pool::YetiLairDrop}},
         {{Pool::YetiLairLanding}, {Pool::YetiLairDrop, 1, 8}, {Pool::YetiLairExit, 1, 4}}},
        {"Temple",
         {{Pool::TempleStart}, {Pool::TempleExit}},
         {{Pool::TemplePath}, {Pool::TempleLanding}, {Pool::TempleDrop}, {Pool::TempleXoc}},
         {{Pool::TempleStart, 2, 2}, {Pool::TempleDrop}, {Pool::TempleXoc}},
         {{Pool::TempleLanding}, {Pool::TempleDrop}, {Pool::TempleExit}, {Pool::TempleXoc}}},
    };
}

class Route : public testing::TestWithParam<Area> {
protected:
    static void for_each_route_room(const std::function<void(const std::string&)>& check) {
        for_each_room(GetParam().with_a_door, check);
        for_each_room(GetParam().without_a_door, check);
    }
};

INSTANTIATE_TEST_SUITE_P(Areas, Route, testing::ValuesIn(areas()), testing::PrintToStringParamName());

TEST(Explorer, ClimbsTwoTilesButNotThree) {
    const auto wall = [](std::string_view top) {
        return std::string(40, '0') + std::string(top) + "0000100000" + "0000100000" + "1111111111";
    };
    EXPECT_TRUE(leads(wall("0000000000"), left_gate, right_gate));
    EXPECT_FALSE(leads(wall("0000100000"), left_gate, right_gate));
    EXPECT_FALSE(leads(wall("0000200000"), left_gate, right_gate));
}

TEST(Explorer, IsStoppedByAWideGapALongFallAndSpikes) {
    EXPECT_TRUE(leads(std::string(70, '0') + "1110011111", left_gate, right_gate));
    EXPECT_FALSE(leads(std::string(70, '0') + "1110000111", left_gate, right_gate));
    const auto survives = [](const std::string& tiles) {
        Explorer explorer(tiles);
        explorer.start_falling(4);
        return !explorer.places().empty();
    };
    EXPECT_TRUE(survives(std::string(60, '0') + std::string(20, '1')));
    EXPECT_FALSE(survives(std::string(70, '0') + std::string(10, '1')));
    EXPECT_FALSE(survives(std::string(50, '0') + std::string(10, '7') + std::string(20, '1')));
}

TEST(Explorer, SwimsAcrossWaterButNotLavaOrUpAHighBank) {
    const auto pool = [](const std::string& upper, const std::string& lower) {
        return std::string(50, '0') + "1" + upper + "1" + "1" + lower + "1" + "1111111111";
    };
    EXPECT_TRUE(leads(pool("wwwwwwww", "ww3333ww"), {0, 4}, {9, 4}));
    EXPECT_FALSE(leads(pool("~~~~~~~~", "~~~~~~~~"), {0, 4}, {9, 4}));
    EXPECT_FALSE(leads(pool("00000000", "wwwwwwww"), {0, 4}, {9, 4}));
}

TEST_P(Route, GatesLeadToEachOther) {
    for_each_route_room([](const std::string& tiles) {
        ASSERT_TRUE(leads(tiles, left_gate, right_gate));
        ASSERT_TRUE(leads(tiles, right_gate, left_gate));
    });
}

TEST_P(Route, DoorsAreJoinedToTheGates) {
    for_each_room(GetParam().with_a_door, [](const std::string& tiles) {
        ASSERT_EQ(std::ranges::count(tiles, '9'), 1);
        ASSERT_TRUE(leads(tiles, cell_of(tiles, '9'), left_gate));
        ASSERT_TRUE(leads(tiles, left_gate, cell_of(tiles, '9')));
    });
}

TEST_P(Route, RoomsThatLeadDownHaveAHole) {
    for_each_room(GetParam().leading_down,
                  [](const std::string& tiles) { ASSERT_TRUE(has_a_way_down(tiles, left_gate)); });
}

TEST_P(Route, RoomsEnteredFromAboveBreakTheFall) {
    for_each_room(GetParam().under_a_hole,
                  [](const std::string& tiles) { ASSERT_TRUE(falls_lead_to(tiles, left_gate)); });
}

/// Only a sample of the tosses, since here no tile can be left unknown.
void check_for_traps(const std::string& room, bool from_above) {
    std::mt19937 random(1);
    for (int sample = 0; sample < 8; ++sample) {
        std::string tiles = room;
        for (char& tile : tiles) {
            if (tile == '3') tile = random() % 2 == 0 ? 'w' : '1';
            if (tile == '2' || tile == '4') tile = random() % 2 == 0 ? '0' : '1';
        }
        Explorer visitor(tiles);
        if (from_above) {
            for (int column = 1; column <= 8; ++column) visitor.start_falling(column);
        } else {
            visitor.start_at(left_gate);
        }
        std::string spikeless = tiles;  // Whoever stands among spikes can climb out of them.
        std::ranges::replace(spikeless, '7', '0');
        for (const Cell place : visitor.places()) ASSERT_TRUE(leads(spikeless, place, left_gate));
    }
}

TEST_P(Route, NoPlaceThatHeCanReachIsATrap) {
    for_each_route_room([](const std::string& tiles) { check_for_traps(tiles, false); });
    for_each_room(GetParam().under_a_hole, [](const std::string& tiles) { check_for_traps(tiles, true); });
}

// The lake's rooms meet at its surface, not at their gates.
TEST(LakeRoute, HeCanSwimFromAnyFallToTheExit) {
    constexpr Cell left_water{0, 3};
    constexpr Cell right_water{9, 3};
    for_each_room({{Pool::JungleLakeTop}, {Pool::JungleExit, 5, 5}}, [&](const std::string& tiles) {
        ASSERT_TRUE(leads(tiles, left_water, right_water));
        ASSERT_TRUE(leads(tiles, right_water, left_water));
    });
    for_each_room({{Pool::JungleLakeTop, 1, 5}, {Pool::JungleExit, 5, 5}},
                  [&](const std::string& tiles) { ASSERT_TRUE(falls_lead_to(tiles, left_water)); });
    for_each_room({{Pool::JungleExit, 5, 5}},
                  [&](const std::string& tiles) { ASSERT_TRUE(leads(tiles, left_water, cell_of(tiles, '9'))); });
}

TEST(ShipRoute, TheRoofLeadsToAWayDownPastTheNose) {
    for_each_room({{Pool::IceShipMiddle}, {Pool::IceShipRight}}, [](const std::string& tiles) {
        EXPECT_TRUE(falls_lead_to(tiles, {0, 0}));
        EXPECT_TRUE(leads(tiles, {9, 0}, {0, 0}));
    });
    for_each_room({{Pool::IceShipLeft}}, [](const std::string& tiles) {
        EXPECT_TRUE(falls_lead_to(tiles, left_gate));
        EXPECT_TRUE(leads(tiles, {9, 0}, left_gate));
        EXPECT_TRUE(has_a_way_down(tiles, left_gate));
    });
}

}  // namespace
}  // namespace whipcrack
