#include "content/builtin/released.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "content/hash.hpp"
#include "support/room_equality.hpp"

namespace whipcrack {
namespace {

TEST(ReleasedPacks, IncludeTheBuiltinPack) {
    const std::uint64_t hash = builtin_pack(Parts::RulesOnly).hash;
    EXPECT_EQ(std::ranges::count(released_hashes(), hash), 1) << fmt::format(
        "The built-in pack's silhouettes, chunks or rooms have changed, and {:016x} has no frozen copy. Run\n"
        "    ./run pack freeze content/released\n"
        "and commit the new folder. If it replaces one that no release has had, delete that first.",
        hash);
}

TEST(ReleasedPacks, StillHaveTheirHashes) {
    for (const std::uint64_t hash : released_hashes()) EXPECT_EQ(builtin_pack(Parts::RulesOnly, hash).hash, hash);
    EXPECT_THROW(builtin_pack(Parts::RulesOnly, 1), BadInput);
}

TEST(ReleasedPacks, ThawAsTheyWereFrozenUnderWhatAFolderHas) {
    Pack old = builtin_pack(Parts::RulesOnly);
    std::swap(old.chunks[0][0], old.chunks[0][1]);
    old.silhouettes[static_cast<std::size_t>(Sprite::Blood)].front() ^= 1U;
    old.rooms[0].things.push_back({Kind::Sign, 1, -2, "KEEP OUT"});
    const std::uint64_t hash = hash_rules(old);
    std::vector<PackFile> frozen = freeze(old, {});
    std::vector<TextFile> files;
    for (PackFile& file : frozen) {
        file.path = fmt::format("content/released/{:016x}/{}", hash, file.path);
        files.push_back({file.path, file.bytes});
    }
    EXPECT_EQ(released_hashes(files), std::vector{hash});

    Pack thawed;
    fill_from_release(thawed, hash, files);
    EXPECT_EQ(hash_rules(thawed), hash);
    EXPECT_TRUE(thawed.rooms == old.rooms);

    Pack partial;
    partial.rooms[0].width = 7;
    fill_from_release(partial, hash, files);
    EXPECT_EQ(partial.rooms[0].width, 7);
    EXPECT_EQ(partial.chunks, old.chunks);
}

TEST(ReleasedPacks, HoldOnlyWhatDiffersFromAnEarlierOneThatHasNothingMore) {
    for (const bool lacks_a_room : {false, true}) {
        Pack next = builtin_pack(Parts::RulesOnly);
        std::swap(next.chunks[0][0], next.chunks[0][1]);
        if (lacks_a_room) next.rooms[0] = {};
        next.hash = hash_rules(next);
        std::vector<PackFile> frozen = freeze(next);
        std::vector<TextFile> files(builtin_files().begin(), builtin_files().end());
        std::size_t size = 0;
        for (PackFile& file : frozen) {
            file.path = fmt::format("content/released/{:016x}/{}", next.hash, file.path);
            files.push_back({file.path, file.bytes});
            size += file.bytes.size();
        }
        EXPECT_EQ(size < 5000, !lacks_a_room);

        Pack thawed;
        fill_from_release(thawed, next.hash, files);
        EXPECT_EQ(hash_rules(thawed), next.hash);
        EXPECT_TRUE(thawed.rooms == next.rooms);
    }
}

}  // namespace
}  // namespace whipcrack
