// Every level of the Mines can be walked from its entrance to its exit, because each room on the route keeps one
// bargain with any neighbour, under every obstacle and every toss of its tiles:
//  - Its two gates, at the foot of its sides, lead to each other.
//  - A room that leads down has a hole in its floor that he can reach.
//  - A room that is entered from above takes him unhurt from under any hole to its gates.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>

#include "content/load.hpp"
#include "walker.hpp"

namespace whipcrack {
namespace {

constexpr Cell left_gate{0, 6};
constexpr Cell right_gate{9, 6};

const ChunkPool& chunks_of(Pool pool) {
    static const Pack pack = builtin_pack(Parts::RulesOnly);
    return pack.chunks[static_cast<std::size_t>(pool)];
}

std::string drawn(std::string tiles) {
    for (std::size_t end = tiles.size(); end > 0; end -= Walker::width) tiles.insert(end, "\n");
    return "\n" + tiles;
}

Cell cell_of(std::string_view tiles, char tile) {
    const int index = static_cast<int>(tiles.find(tile));
    return {index % Walker::width, index / Walker::width};
}

/// The chunk with each choice of obstacles spliced in.
std::vector<std::string> with_obstacles(std::string tiles) {
    const std::size_t marker = tiles.find_first_of("568");
    if (marker == std::string::npos) {
        if (const auto door = tiles.find('9'); door != std::string::npos) tiles.at(door + Walker::width) = '1';
        if (const auto altar = tiles.find_first_of("Ax"); altar != std::string::npos) tiles.at(altar + 1) = '1';
        return {tiles};
    }
    const Pool pool = tiles[marker] == '8'   ? Pool::MinesDoor
                      : tiles[marker] == '5' ? Pool::MinesGround
                                             : Pool::MinesAir;
    std::vector<std::string> all;
    for (const std::string& obstacle : chunks_of(pool)) {
        for (std::size_t row = 0; row < 3; ++row) tiles.replace(marker + row * Walker::width, 5, obstacle, row * 5, 5);
        std::ranges::copy(with_obstacles(tiles), std::back_inserter(all));
    }
    return all;
}

using Walk = std::function<bool(Walker&)>;

/// Tosses a tile both ways only when the walk fails without knowing it, which covers all tosses in few walks.
testing::AssertionResult always(std::string tiles, const Walk& walk) {
    Walker walker(tiles);
    if (walk(walker)) return testing::AssertionSuccess();
    const std::optional<std::size_t> doubt = walker.doubt();
    if (!doubt) return testing::AssertionFailure() << drawn(tiles);
    for (const char toss : {'0', '1'}) {
        tiles[*doubt] = toss;
        if (testing::AssertionResult result = always(tiles, walk); !result) return result;
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult leads(const std::string& tiles, Cell from, Cell to) {
    return always(tiles,
                  [&](Walker& walker) {
                      walker.start_at(from);
                      return walker.reached(to);
                  })
           << "from " << from.x << "," << from.y << " to " << to.x << "," << to.y;
}

/// Positions count from 1. Stops at the first failure in each chunk.
void for_each_room(Pool pool, std::size_t first, std::size_t last,
                   const std::function<void(const std::string&)>& check) {
    ASSERT_GE(chunks_of(pool).size(), last);
    for (std::size_t position = first; position <= last; ++position) {
        SCOPED_TRACE(std::string(pool_table[static_cast<std::size_t>(pool)].name) + " " + std::to_string(position));
        const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
        const int failures = result.total_part_count();
        for (const std::string& tiles : with_obstacles(chunks_of(pool)[position - 1])) {
            if (result.total_part_count() == failures) check(tiles);
        }
    }
}

void for_each_route_room(const std::function<void(const std::string&)>& check) {
    for (const Pool pool : {Pool::MinesStart, Pool::MinesExit, Pool::MinesPath, Pool::MinesLanding, Pool::MinesDrop}) {
        for_each_room(pool, 1, chunks_of(pool).size(), check);
    }
}

void for_each_room_under_a_hole(const std::function<void(const std::string&)>& check) {
    for_each_room(Pool::MinesLanding, 1, 9, check);
    for_each_room(Pool::MinesDrop, 1, 8, check);
    for_each_room(Pool::MinesExit, 2, 4, check);
}

TEST(Walker, ClimbsTwoTilesButNotThree) {
    const auto wall = [](std::string_view top) {
        return std::string(40, '0') + std::string(top) + "0000100000" + "0000100000" + "1111111111";
    };
    EXPECT_TRUE(leads(wall("0000000000"), left_gate, right_gate));
    EXPECT_FALSE(leads(wall("0000100000"), left_gate, right_gate));
    EXPECT_FALSE(leads(wall("0000200000"), left_gate, right_gate));
}

TEST(Walker, IsStoppedByAWideGapALongFallAndSpikes) {
    EXPECT_TRUE(leads(std::string(70, '0') + "1110011111", left_gate, right_gate));
    EXPECT_FALSE(leads(std::string(70, '0') + "1110000111", left_gate, right_gate));
    const auto survives = [](const std::string& tiles) {
        Walker walker(tiles);
        walker.start_falling(4);
        return !walker.places().empty();
    };
    EXPECT_TRUE(survives(std::string(60, '0') + std::string(20, '1')));
    EXPECT_FALSE(survives(std::string(70, '0') + std::string(10, '1')));
    EXPECT_FALSE(survives(std::string(50, '0') + std::string(10, '7') + std::string(20, '1')));
}

TEST(MinesRoute, GatesLeadToEachOther) {
    for_each_route_room([](const std::string& tiles) {
        ASSERT_TRUE(leads(tiles, left_gate, right_gate));
        ASSERT_TRUE(leads(tiles, right_gate, left_gate));
    });
}

TEST(MinesRoute, DoorsAreJoinedToTheGates) {
    const auto check = [](const std::string& tiles) {
        ASSERT_EQ(std::ranges::count(tiles, '9'), 1);
        ASSERT_TRUE(leads(tiles, cell_of(tiles, '9'), left_gate));
        ASSERT_TRUE(leads(tiles, left_gate, cell_of(tiles, '9')));
    };
    for_each_room(Pool::MinesStart, 1, 8, check);
    for_each_room(Pool::MinesExit, 1, 6, check);
}

TEST(MinesRoute, RoomsThatLeadDownHaveAHole) {
    const auto check = [](const std::string& tiles) {
        ASSERT_TRUE(always(tiles, [](Walker& walker) {
            walker.start_at(left_gate);
            return walker.can_drop_out();
        }));
    };
    for_each_room(Pool::MinesStart, 5, 8, check);
    for_each_room(Pool::MinesDrop, 1, 12, check);
}

TEST(MinesRoute, RoomsEnteredFromAboveBreakTheFall) {
    for_each_room_under_a_hole([](const std::string& tiles) {
        for (int column = 1; column <= 8; ++column) {
            ASSERT_TRUE(always(tiles,
                               [&](Walker& walker) {
                                   walker.start_falling(column);
                                   return walker.reached(left_gate);
                               }))
                << "column " << column;
        }
    });
}

/// Only a sample of the tosses, since here no tile can be left unknown.
void check_for_traps(const std::string& room, bool from_above) {
    std::mt19937 random(1);
    for (int sample = 0; sample < 8; ++sample) {
        std::string tiles = room;
        for (char& tile : tiles) {
            if (tile == '2' || tile == '4') tile = random() % 2 == 0 ? '0' : '1';
        }
        Walker visitor(tiles);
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

TEST(MinesRoute, NoPlaceThatHeCanReachIsATrap) {
    for_each_route_room([](const std::string& tiles) { check_for_traps(tiles, false); });
    for_each_room_under_a_hole([](const std::string& tiles) { check_for_traps(tiles, true); });
}

TEST(MinesRoute, SpikesAndPushBlocksStandOnRock) {
    const auto check = [](const std::string& tiles) {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (tiles[i] != '7' && tiles[i] != '4') continue;
            ASSERT_EQ(tiles.at(i + Walker::width), '1') << drawn(tiles);
        }
    };
    for_each_route_room(check);
    for_each_room(Pool::MinesSide, 1, 11, check);
}

TEST(MinesSides, TheIdolHasARefugeOnEachSideAndAClearDropForTheBoulder) {
    for_each_room(Pool::MinesSide, 10, 10, [](const std::string& tiles) {
        const Cell idol = cell_of(tiles, 'I');
        EXPECT_TRUE(leads(tiles, left_gate, idol));
        EXPECT_TRUE(leads(tiles, right_gate, idol));
        EXPECT_TRUE(leads(tiles, idol, {0, 2}));
        EXPECT_TRUE(leads(tiles, idol, {9, 2}));
        EXPECT_EQ(tiles.find('A'), tiles.find('I') + Walker::width);
        EXPECT_EQ(cell_of(tiles, 'B').x, idol.x);
        for (int y = 0; y <= idol.y; ++y) {
            const std::string shaft = tiles.substr(static_cast<std::size_t>(y * Walker::width + idol.x - 1), 4);
            EXPECT_EQ(shaft.find_first_not_of("0BI"), std::string::npos);
        }
    });
}

TEST(MinesSides, TheAltarCanBeReachedFromBothGates) {
    for_each_room(Pool::MinesSide, 11, 11, [](const std::string& tiles) {
        const Cell altar = cell_of(tiles, 'x');
        EXPECT_TRUE(leads(tiles, left_gate, {altar.x, altar.y - 1}));
        EXPECT_TRUE(leads(tiles, right_gate, {altar.x, altar.y - 1}));
    });
}

TEST(MinesSides, ShopsOpenTowardsTheRoute) {
    for (const auto& [pool, gate] : {std::pair{Pool::MinesShop, right_gate}, {Pool::MinesShopMirrored, left_gate}}) {
        const ChunkPool& shops = chunks_of(pool);
        ASSERT_EQ(shops.size(), 3);
        for (const std::string& shop : shops) EXPECT_EQ(std::ranges::count(shop, 'K'), 1);
        EXPECT_TRUE(leads(shops[0], gate, cell_of(shops[0], 'i')));
        EXPECT_TRUE(leads(shops[1], gate, cell_of(shops[1], 'd')));
        EXPECT_TRUE(leads(shops[2], gate, cell_of(shops[2], 'D')));
        EXPECT_EQ(std::ranges::count(shops[1], 'd'), 2);

        // A prize is behind glass until it is won, and then jumps two tiles towards the player and falls.
        const Cell prize = cell_of(shops[1], 'q');
        EXPECT_FALSE(leads(shops[1], gate, prize));
        EXPECT_TRUE(leads(shops[1], gate, {prize.x + (gate.x > prize.x ? 2 : -2), gate.y}));
    }
}

}  // namespace
}  // namespace whipcrack
