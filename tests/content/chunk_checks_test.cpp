#include <gtest/gtest.h>

#include "content/checks.hpp"

namespace whipcrack {
namespace {

/// An empty room but for `tiles`, from the given row and column on. Those count from 1, as in the messages.
std::string fault_of(Pool pool, std::size_t row, std::size_t column, std::string_view tiles) {
    return chunk_fault(pool, std::string(80, '0').replace((row - 1) * 10 + column - 1, tiles.size(), tiles));
}

TEST(ChunkChecks, EachAreaHasItsOwnTiles) {
    EXPECT_EQ(fault_of(Pool::IcePath, 2, 3, "f"), "");
    EXPECT_EQ(fault_of(Pool::JunglePath, 2, 3, "f"), "'f' in row 2, column 3 is no tile of the Jungle");
    EXPECT_EQ(fault_of(Pool::OlmecLower, 8, 10, "K"), "'K' in row 8, column 10 is no tile of Olmec's lair");
}

TEST(ChunkChecks, AnObstacleNeedsRoomForItsOwnShape) {
    EXPECT_EQ(fault_of(Pool::JunglePath, 5, 6, "V"), "");
    EXPECT_EQ(fault_of(Pool::JunglePath, 6, 1, "V"), "'V' in row 6, column 1 leaves no room for its obstacle of 5x4");
    EXPECT_EQ(fault_of(Pool::IcePath, 6, 8, "F"), "");
    EXPECT_EQ(fault_of(Pool::IcePath, 6, 9, "F"), "'F' in row 6, column 9 leaves no room for its obstacle of 3x3");
    EXPECT_EQ(fault_of(Pool::TemplePath, 8, 1, "r"), "'r' in row 8, column 1 leaves no room for its obstacle of 4x3");
    EXPECT_EQ(fault_of(Pool::JunglePath, 8, 1, "r"), "");
    EXPECT_EQ(chunk_fault(Pool::IcePlatforms, "F00000000"),
              "'F' in row 1, column 1 puts an obstacle inside an obstacle");
}

TEST(ChunkChecks, TrapsNeedTheirOtherParts) {
    EXPECT_EQ(fault_of(Pool::JungleSide, 2, 1, "IB"), "");
    EXPECT_EQ(fault_of(Pool::JungleSide, 2, 1, "BI"), "'B' in row 2, column 1 needs an idol, 'I', before it");
    EXPECT_EQ(fault_of(Pool::TempleSide, 1, 1, "CD"), "");
    EXPECT_EQ(fault_of(Pool::TempleSide, 1, 1, "C"), "'C' in row 1, column 1 needs a door, 'D', to shut");
}

TEST(ChunkChecks, EntrancesAndExitsNeedADoor) {
    EXPECT_EQ(fault_of(Pool::TempleExit, 1, 1, "0"), "it has no door");
    EXPECT_EQ(fault_of(Pool::YetiLairStart, 4, 4, "8"), "");
}

}  // namespace
}  // namespace whipcrack
