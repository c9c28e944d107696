#include "engine/store/deltas.hpp"

#include <gtest/gtest.h>

#include "engine/math/random.hpp"

namespace whipcrack {
namespace {

using Bytes = std::vector<std::byte>;

Bytes read_back(const Deltas& kept, std::size_t size) {
    Bytes bytes(size, std::byte{0xAA});
    Deltas::Reader(kept).fill(bytes);
    return bytes;
}

TEST(Deltas, GiveBackRecordsOfAnyLengthsAndLikeness) {
    Random dice(1);
    Deltas kept;  // It is used again, for more and for less.
    for (int trial = 0; trial < 300; ++trial) {
        Bytes bytes(sizeof(Deltas::Lane) * static_cast<unsigned>(dice.roll(0, 1000)));
        const int rarity = dice.roll(1, 40);
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(dice.one_in(rarity) ? dice.roll(0, 255) : 7);
        std::vector<Deltas::Record> records;
        const int shortest = dice.roll(1, int{Deltas::most_lanes});
        for (Deltas::Record left = bytes; !left.empty(); left = left.subspan(records.back().size())) {
            const auto lanes = static_cast<unsigned>(dice.roll(shortest, int{Deltas::most_lanes}));
            records.push_back(left.first(std::min(left.size(), sizeof(Deltas::Lane) * lanes)));
        }
        kept.keep(records);
        ASSERT_EQ(read_back(kept, bytes.size()), bytes) << trial;
    }
}

TEST(Deltas, KeepLikeItemsOfAnySizeSmall) {
    for (std::size_t item_size = 2; item_size <= 40; item_size += 2) {
        Bytes bytes(item_size * 2000);
        for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<std::byte>(1 + (at % item_size));
        std::vector<Deltas::Record> records;
        Deltas::cut_into_records(bytes, item_size, records);
        Deltas kept;
        kept.keep(records);
        EXPECT_LT(kept.size(), bytes.size() / 6) << item_size;
        EXPECT_EQ(read_back(kept, bytes.size()), bytes) << item_size;
    }
}

}  // namespace
}  // namespace whipcrack
