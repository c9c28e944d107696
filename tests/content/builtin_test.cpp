#include "content/builtin/builtin.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "content/hash.hpp"

namespace whipcrack {
namespace {

TEST(BuiltinPack, EveryPictureCompiles) {
    Art art = builtin_art();
    EXPECT_FALSE(art.names().empty());
    for (const std::string_view name : art.names()) art.find(name);
    for (const std::string& error : art.errors()) ADD_FAILURE() << error;
}

TEST(BuiltinPack, EverySilhouetteAndPictureHasItsSpritesSize) {
    const Pack pack = builtin_pack(Parts::Silent);
    for (std::size_t i = 0; i < sprite_count; ++i) {
        const SpriteInfo& sprite = sprite_table[i];
        SCOPED_TRACE(sprite.name);
        EXPECT_EQ(std::ssize(pack.silhouettes[i]), sprite.width * sprite.height * sprite.silhouette_count());
        if (pack.sprites[i].pixels.empty()) continue;
        EXPECT_EQ(pack.sprites[i].width, sprite.width * sprite.frames);
        EXPECT_EQ(pack.sprites[i].height, sprite.height);
    }
}

TEST(BuiltinPack, LoadsOnlyThePartsAskedFor) {
    const auto drawn = [](const Picture& picture) { return !picture.pixels.empty(); };
    const auto heard = [](const Samples& sound) { return !sound.empty(); };
    const Pack rules = builtin_pack(Parts::RulesOnly);
    const Pack silent = builtin_pack(Parts::Silent);
    EXPECT_TRUE(std::ranges::none_of(rules.sprites, drawn));
    EXPECT_TRUE(std::ranges::any_of(silent.sprites, drawn));
    EXPECT_TRUE(std::ranges::none_of(silent.sounds, heard));
    EXPECT_EQ(rules.hash, silent.hash);
    EXPECT_EQ(rules.hash, builtin_pack().hash);
}

TEST(BuiltinPack, HasEveryPoolOfChunksAndTheLevelsRooms) {
    const Pack pack = builtin_pack(Parts::RulesOnly);
    for (std::size_t i = 0; i < pool_count; ++i) {
        EXPECT_EQ(std::ssize(pack.chunks[i]), pool_table[i].count) << pool_table[i].name;
    }
    const auto things = [&](Room room) { return pack.rooms[static_cast<std::size_t>(room)].things; };
    EXPECT_EQ(std::ranges::count(things(Room::Level), Kind::Room, &Placement::kind), 16);
    EXPECT_EQ(std::ranges::count(things(Room::LoadLevel), Kind::HardBlock, &Placement::kind), 148);
    EXPECT_EQ(std::ranges::count(things(Room::LoadLevel), Kind::MenuRow, &Placement::kind), 10);
    EXPECT_EQ(things(Room::LoadLevel).back().kind, Kind::LoadLevel);
    EXPECT_EQ(things(Room::MinesTally).back().kind, Kind::ScreenDresser);
    EXPECT_EQ(things(Room::MinesToJungle).back().kind, Kind::ScreenDresser);
}

TEST(BuiltinPack, EveryEffectIsAudibleUnclippedAndWithoutClicks) {
    const Pack pack = builtin_pack();
    for (std::size_t i = 0; i < sound_count; ++i) {
        if (sound_table[i].role != SoundRole::Effect) continue;
        SCOPED_TRACE(sound_table[i].name);
        const Samples& samples = pack.sounds[i];
        ASSERT_GE(samples.size(), 2 * sample_rate / 50);
        EXPECT_LE(samples.size(), 2 * sample_rate * 2);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        EXPECT_GT(std::max<int>(highest, -lowest), 4000);
        EXPECT_LT(std::max<int>(highest, -lowest), 30000);
        EXPECT_LT(std::abs(samples[2]), 20);
        EXPECT_LT(std::abs(samples[samples.size() - 3]), 20);
        EXPECT_LT(std::abs(std::accumulate(samples.begin(), samples.end(), std::int64_t{0}) / std::ssize(samples)),
                  100);
    }
}

TEST(PackHash, CoversWhatAffectsPlayAndNothingElse) {
    const Pack pack = builtin_pack(Parts::RulesOnly);
    const auto changes_hash = [&](auto change) {
        Pack changed = pack;
        change(changed, changed.rooms[static_cast<std::size_t>(Room::MinesTally)]);
        return hash_rules(changed) != pack.hash;
    };
    constexpr auto blood = static_cast<std::size_t>(Sprite::Blood);
    EXPECT_TRUE(changes_hash([](Pack& it, RoomLayout&) { it.silhouettes[blood][0] ^= 1U; }));
    EXPECT_TRUE(changes_hash([](Pack& it, RoomLayout&) { std::swap(it.chunks[0][0], it.chunks[0][1]); }));
    EXPECT_TRUE(changes_hash([](Pack&, RoomLayout& room) { ++room.width; }));
    EXPECT_TRUE(changes_hash([](Pack&, RoomLayout& room) { std::swap(room.things[0], room.things[1]); }));
    EXPECT_FALSE(changes_hash([](Pack& it, RoomLayout& room) {
        it.name = "other";
        it.sprites[blood] = {1, 1, {0}};
        it.sounds[0] = {1, 1};
        room.colour = 0;
        room.layers.clear();
        room.decals.clear();
    }));
}

}  // namespace
}  // namespace whipcrack
