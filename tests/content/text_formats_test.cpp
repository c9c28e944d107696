#include "content/builtin/text_formats.hpp"

#include <gtest/gtest.h>

#include "support/texts.hpp"

namespace whipcrack {
namespace {

template <typename Id, typename Value>
std::map<Id, Value> parsed(void (*parse)(const TextFile&, std::map<Id, Value>&), std::string_view text) {
    std::map<Id, Value> values;
    parse({"f", text}, values);
    return values;
}

template <typename Parse>
std::string error_in(Parse parse, std::string_view text) {
    return complaint_of([&] { parsed(parse, text); });
}

Samples jump(const std::string& voices) {
    return synthesise(parsed(parse_sounds, "sound jump 50\n" + voices).at(Sound::Jump));
}

TEST(SoundText, GivesThePitchLengthAndPeakAskedFor) {
    const Samples samples = jump("sine 1000 pitch 440 level 100");
    ASSERT_EQ(samples.size(), 2 * sample_rate);
    int rises = 0;
    int peak = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        rises += samples[i - 2] < 0 && samples[i] >= 0 ? 1 : 0;
        peak = std::max(peak, std::abs(samples[i]));
    }
    EXPECT_NEAR(rises, 440, 1);
    EXPECT_NEAR(peak, 16383, 1);
    EXPECT_EQ(jump("noise 100 at 300 repeat 4 200").size(), 2 * sample_rate);
}

TEST(SoundText, ErrorsNameTheLine) {
    EXPECT_EQ(error_in(parse_sounds, "sound yodel 50"), "f:1: there is no sound called yodel");
    EXPECT_EQ(error_in(parse_sounds, "\nsine 50"), "f:2: expected 'sound NAME'");
    EXPECT_EQ(error_in(parse_sounds, "sound jump 50"), "f:1: no voices follow");
    EXPECT_EQ(error_in(parse_sounds, "sound jump 50\nflute 50"), "f:2: unknown wave 'flute'");
    EXPECT_EQ(error_in(parse_sounds, "sound jump 50\nsaw 50 echo"), "f:2: unknown setting 'echo'");
    EXPECT_EQ(error_in(parse_sounds, "sound jump 50\nsaw 50\nsound jump 9"), "f:3: jump is defined already");
}

TEST(ChunkText, ReadsBandsFromLeftToRight) {
    const auto pools = parsed(parse_chunks,
                              "pool ice/air\n10000 20000\n00000 00000\n00001 00002\n\n"
                              "70000 40000\n00000 00000\n00007 00004\n");
    EXPECT_EQ(pools.at(Pool::IceAir),
              (ChunkPool{"100000000000001", "200000000000002", "700000000000007", "400000000000004"}));
}

TEST(ChunkText, ErrorsNameTheLine) {
    const auto error = [](const std::string& rows) { return error_in(parse_chunks, "pool mines/door\n" + rows); };
    EXPECT_EQ(error("00900\n0000\n11111"), "f:3: chunk 1 is 4 tiles wide here, not 5");
    EXPECT_EQ(error("00900\n00000 00000\n11111"), "f:3: expected 1 chunk(s), as above");
    EXPECT_EQ(error("00900\n11111"), "f:2: these chunks have 2 rows, not 3");
    EXPECT_EQ(error("00900\n00000\n11111"), "f:1: mines/door must have 8 chunk(s), but has 1");
    EXPECT_EQ(error("00900\n000Z0\n11111"), "f:2: chunk 1: 'Z' in row 2, column 4 is no tile of the Mines");
    EXPECT_EQ(error("50900\n00000\n11111"), "f:2: chunk 1: '5' in row 1, column 1 puts an obstacle inside an obstacle");
    EXPECT_EQ(error("00000\n00000\n11111"), "f:2: chunk 1: it has no door");
}

TEST(RoomText, PlacesThingsInTheOrderWritten) {
    const RoomLayout room = parsed(parse_rooms,
                                   "room rTitle 64 32 #102030\nlayer bgCave 1 2 repeat-y speed 3 4\n"
                                   "tile bgCave 0 16 8 8 5 6 900\nthing oSign 1 2 Keep out\nkey # oBrick\n"
                                   "map 16 0\n.#\n#\n\ngrid oRoom 0 0 2 1 every 10 0")
                                .at(Room::Title);
    std::string things;
    for (const auto& [kind, x, y, tag] : room.things) {
        things += std::string(info(kind).name) + " " + std::to_string(x) + " " + std::to_string(y) + tag + ";";
    }
    EXPECT_EQ(things, "oSign 1 2Keep out;oBrick 32 0;oBrick 16 16;oRoom 0 0;oRoom 10 0;");
    EXPECT_EQ(room.colour, 0xff302010);
    EXPECT_TRUE(room.layers.at(0).repeat_y && !room.layers.at(0).repeat_x && room.layers.at(0).speed_y == 4);
    EXPECT_TRUE(room.decals.at(0).top == 16 && room.decals.at(0).x == 5 && room.decals.at(0).depth == 900);
}

TEST(RoomText, ErrorsNameTheLine) {
    const auto error = [](const std::string& body) { return error_in(parse_rooms, "room rSun 9 9 #000000\n" + body); };
    EXPECT_EQ(error("thing oDragon 0 0"), "f:2: there is no object called oDragon");
    EXPECT_EQ(error("map 0 0\n.#"), "f:3: '#' has no key");
    EXPECT_EQ(error("tile bgCave 60 0 8 8 0 0 1"), "f:2: the part lies outside bgCave, which is 64x64");
    EXPECT_EQ(error("floor"), "f:2: unknown statement 'floor'");
}

}  // namespace
}  // namespace whipcrack
