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
        "and commit the new folder. Delete an older one only if no release has had it.",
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
    std::vector<PackFile> frozen = freeze(old);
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

}  // namespace
}  // namespace whipcrack
