// What the rules need of the built-in chunks, apart from the route.
#include <algorithm>

#include "chunk_rooms.hpp"

namespace whipcrack {
namespace {

std::vector<Positions> all_rooms() {
    std::vector<Positions> rooms;
    for (std::size_t i = 0; i < pool_count; ++i) {
        if (pool_table[i].width == Explorer::width) rooms.push_back({static_cast<Pool>(i)});
    }
    return rooms;
}

bool is_liquid(char tile) { return tile == 'w' || tile == '3' || tile == '~'; }
bool holds_liquid(char tile) { return tile == '1' || is_liquid(tile); }

TEST(Chunks, SpikesAndPushBlocksStandOnRock) {
    for_each_room(all_rooms(), [](const std::string& tiles) {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (tiles[i] != '7' && tiles[i] != '4') continue;
            ASSERT_EQ(tiles.at(i + chunk_width), '1') << drawn(tiles);
        }
    });
}

TEST(Chunks, WaterAndLavaAreHeldIn) {
    std::vector<Positions> rooms = all_rooms();
    std::erase_if(rooms, [](const Positions& it) {
        return it.pool == Pool::JungleLakeTop || it.pool == Pool::JungleLakeBottom ||
               it.pool == Pool::JungleMegamouth || it.pool == Pool::JungleExit;
    });
    rooms.push_back({Pool::JungleExit, 1, 4});
    for_each_room(rooms, [](const std::string& tiles) {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (!is_liquid(tiles[i])) continue;
            const bool inside =
                i % chunk_width > 0 && i % chunk_width < chunk_width - 1 && i + chunk_width < tiles.size();
            ASSERT_TRUE(inside && holds_liquid(tiles[i - 1]) && holds_liquid(tiles[i + 1]) &&
                        holds_liquid(tiles[i + chunk_width]))
                << drawn(tiles);
        }
    });
}

TEST(Chunks, TheLakeIsLevelAndHasNoAirInIt) {
    for_each_room({{Pool::JungleLakeTop}, {Pool::JungleExit, 5, 5}}, [](const std::string& tiles) {
        EXPECT_TRUE(std::ranges::none_of(tiles.substr(0, 3 * chunk_width), is_liquid));
        EXPECT_TRUE(std::ranges::all_of(tiles.substr(3 * chunk_width), holds_liquid));
    });
    for_each_room({{Pool::JungleLakeBottom}, {Pool::JungleMegamouth}},
                  [](const std::string& tiles) { EXPECT_TRUE(std::ranges::all_of(tiles, holds_liquid)); });
}

TEST(Chunks, TheMinesIdolHasARefugeOnEachSideAndAClearDropForTheBoulder) {
    for_each_room({{Pool::MinesSide, 10, 10}}, [](const std::string& tiles, const std::string& chunk) {
        const Cell idol = cell_of(tiles, 'I');
        EXPECT_TRUE(leads(tiles, left_gate, idol));
        EXPECT_TRUE(leads(tiles, right_gate, idol));
        EXPECT_TRUE(leads(tiles, idol, {0, 2}));
        EXPECT_TRUE(leads(tiles, idol, {9, 2}));
        EXPECT_EQ(chunk.find('A'), tiles.find('I') + Explorer::width);
        EXPECT_EQ(cell_of(tiles, 'B').x, idol.x);
        for (int y = 0; y <= idol.y; ++y) {
            const std::string shaft = tiles.substr(static_cast<std::size_t>(y * Explorer::width + idol.x - 1), 4);
            EXPECT_EQ(shaft.find_first_not_of("0BI"), std::string::npos);
        }
    });
}

TEST(Chunks, TheOtherIdolsCanBeFetchedFromBothGates) {
    const auto fetched = [](const std::string& tiles, Cell prize) {
        for (const Cell gate : {left_gate, right_gate}) {
            EXPECT_TRUE(leads(tiles, gate, prize));
            EXPECT_TRUE(leads(tiles, prize, gate));
        }
    };
    for_each_room({{Pool::JungleSide, 10, 10}, {Pool::IceSide, 9, 9}, {Pool::TempleSide, 13, 13}},
                  [&](const std::string& tiles) { fetched(tiles, cell_of(tiles, 'I')); });
    for_each_room({{Pool::JungleSide, 9, 9}}, [&](const std::string& tiles) { fetched(tiles, cell_of(tiles, 'C')); });
    for_each_room({{Pool::TemplePitTop}}, [&](const std::string& tiles) { fetched(tiles, cell_of(tiles, ';')); });
}

TEST(Chunks, TrapBlocksAreNearEnoughToTheirIdolToGiveWay) {
    for_each_room({{Pool::JungleSide, 10, 10}, {Pool::TemplePitTop}}, [](const std::string&, const std::string& chunk) {
        const std::size_t under_idol = chunk.find_first_of("I;") + chunk_width;
        EXPECT_EQ(chunk.substr(under_idol, 2), "BB");
        EXPECT_GE(chunk.find('B') + 3, under_idol);
        EXPECT_LE(chunk.rfind('B'), under_idol + 4);
    });
}

TEST(Chunks, TheSacrificialPitIsOpenAllTheWayDownToItsLava) {
    const std::string column =
        chunks_of(Pool::TemplePitTop).at(0) + chunks_of(Pool::TemplePit).at(0) + chunks_of(Pool::TemplePitBottom).at(0);
    for (std::size_t block = column.find('B'); block <= column.rfind('B'); ++block) {
        std::size_t below = block + chunk_width;
        while (column.at(below) == '0') below += chunk_width;
        EXPECT_EQ(column[below], 'w');
    }
}

TEST(Chunks, TheMoaiStandsOnRockThatCannotBeBroken) {
    for_each_room({{Pool::IceMoai}}, [](const std::string&, const std::string& chunk) {
        EXPECT_EQ(chunk.substr(chunk.find('M') + 4 * chunk_width, 3), "mmm");
    });
}

TEST(Chunks, AltarsCanBeReachedFromBothGates) {
    for_each_room(
        {{Pool::MinesSide, 11, 11}, {Pool::JungleSide, 11, 11}, {Pool::IceSide, 10, 10}, {Pool::TempleSide, 17, 17}},
        [](const std::string& tiles, const std::string& chunk) {
            const Cell altar = cell_of(chunk, 'x');
            EXPECT_TRUE(leads(tiles, left_gate, {altar.x, altar.y - 1}));
            EXPECT_TRUE(leads(tiles, right_gate, {altar.x, altar.y - 1}));
        });
}

void check_wares(Positions shop, Cell gate, char ware, int count) {
    for_each_room({shop}, [&](const std::string& tiles) {
        EXPECT_EQ(std::ranges::count(tiles, 'K'), 1);
        ASSERT_EQ(std::ranges::count(tiles, ware), count);
        EXPECT_TRUE(leads(tiles, gate, cell_of(tiles, ware)));
    });
}

/// A prize is behind glass until it is won, and then jumps two tiles towards the player and falls.
void check_prize(Positions house, Cell gate) {
    for_each_room({house}, [&](const std::string& tiles) {
        const Cell prize = cell_of(tiles, 'q');
        EXPECT_FALSE(leads(tiles, gate, prize));
        EXPECT_TRUE(leads(tiles, gate, {prize.x + (gate.x > prize.x ? 2 : -2), gate.y}));
    });
}

TEST(Chunks, ShopsOpenTowardsTheRoute) {
    struct Shops {
        Pool plain;
        Pool mirrored;
        char item, die, damsel;
    };
    for (const Shops& shops : {Shops{Pool::MinesShop, Pool::MinesShopMirrored, 'i', 'd', 'D'},
                               Shops{Pool::JungleShop, Pool::JungleShopMirrored, 'i', 'u', 'D'},
                               Shops{Pool::IceShop, Pool::IceShopMirrored, '$', 'u', '!'},
                               Shops{Pool::YetiLairShop, Pool::YetiLairShopMirrored, '$', 'd', 'D'},
                               Shops{Pool::TempleShop, Pool::TempleShopMirrored, 'i', 'u', 'A'}}) {
        for (const auto& [pool, gate] : {std::pair{shops.plain, right_gate}, {shops.mirrored, left_gate}}) {
            check_wares({pool, 1, 1}, gate, shops.item, 4);
            check_wares({pool, 2, 2}, gate, shops.die, 2);
            check_wares({pool, 3, 3}, gate, shops.damsel, 1);
            check_prize({pool, 2, 2}, gate);
        }
    }
}

TEST(Chunks, TheMarketSellsToWhoeverWalksIn) {
    check_wares({Pool::MarketAnkhShop}, left_gate, 'A', 1);
    for (const Cell gate : {left_gate, right_gate}) {
        check_wares({Pool::MarketShop}, gate, 'i', 4);
        check_wares({Pool::MarketDiceHouse}, gate, 'z', 2);
        check_prize({Pool::MarketDiceHouse}, gate);
    }
}

TEST(Chunks, TheMarketsLaddersJoinItsFloors) {
    for_each_room({{Pool::MarketDrop, 1, 5}},
                  [](const std::string& tiles) { EXPECT_TRUE(leads(tiles, left_gate, {4, 0})); });
    for_each_room({{Pool::MarketStart, 3, 4}, {Pool::MarketDrop}},
                  [](const std::string& tiles) { EXPECT_TRUE(leads(tiles, {4, 7}, left_gate)); });
}

}  // namespace
}  // namespace whipcrack
