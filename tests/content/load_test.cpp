#include "content/load.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "content/art/paint.hpp"
#include "content/png.hpp"
#include "content/sound/decode.hpp"
#include "platform/system.hpp"
#include "storage/files.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

template <typename Table, typename Id>
const auto& entry(const Table& table, Id id) {
    return table[static_cast<std::size_t>(id)];
}

std::string bytes_of(std::size_t value, int count) {
    std::string bytes;
    for (; count > 0; --count, value >>= 8U) bytes += static_cast<char>(value);
    return bytes;
}

std::string wav(std::size_t encoding, std::size_t channels, std::size_t rate, std::size_t bits,
                const std::string& data) {
    return "RIFF\0\0\0\0WAVEnote\1\0\0\0x\0fmt \x10\0\0\0"s + bytes_of(encoding, 2) + bytes_of(channels, 2) +
           bytes_of(rate, 4) + bytes_of(0, 4) + bytes_of(channels * bits / 8, 2) + bytes_of(bits, 2) + "data" +
           bytes_of(data.size(), 4) + data;
}

class PackOnDisk : public testing::Test {
protected:
    void SetUp() override { write("pack.json", R"({"format": 1, "name": "mine", "credit": "me"})"); }
    void TearDown() override { fs::remove_all(scratch); }

    void write(const std::string& name, const std::string& bytes) const {
        fs::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << bytes;
    }

    /// With paths from the pack's folder on.
    [[nodiscard]] std::string complaint() const {
        const std::string message = complaint_of([&] { load_pack(folder); });
        return message.starts_with(folder.string()) ? message.substr(folder.string().size() + 1) : message;
    }

    [[nodiscard]] std::string complaint_about(const std::string& name, const std::string& bytes) const {
        write(name, bytes);
        std::string message = complaint();
        fs::remove(folder / name);
        return message;
    }

    fs::path scratch = fs::temp_directory_path() / ("whipcrack-pack-" + std::to_string(std::random_device()()));
    fs::path folder = scratch / "pack";
};

TEST_F(PackOnDisk, WhatItLacksIsBuiltIn) {
    const Pack pack = load_pack(folder);
    const Pack builtin = builtin_pack();
    EXPECT_EQ(pack.name, "mine");
    EXPECT_EQ(pack.credit, "me");
    EXPECT_EQ(pack.hash, builtin.hash);
    EXPECT_TRUE(pack.sounds == builtin.sounds);
    EXPECT_TRUE(std::ranges::equal(pack.sprites, builtin.sprites, {}, &Picture::pixels, &Picture::pixels));
}

TEST_F(PackOnDisk, PicturesAndSoundsReplaceOursWithoutChangingPlay) {
    const Picture brick = painting::generate(16, 16, [](int x, int y) { return 0x80000000U + unsigned(x * 256 + y); });
    write("sprites/sBrick.png", encode_png(brick));
    write("backgrounds/bgCave.png", encode_png(painting::filled(64, 64, 0xff123456)));
    write("sounds/jump.wav", wav(1, 1, 44100, 16, "\x01\x02"));
    const Pack pack = load_pack(folder);
    EXPECT_EQ(entry(pack.sprites, Sprite::Brick).pixels, brick.pixels);
    EXPECT_EQ(entry(pack.backgrounds, Background::Cave).pixels.at(0), 0xff123456);
    EXPECT_EQ(entry(pack.sounds, Sound::Jump), (Samples{0x201, 0x201}));
    EXPECT_EQ(pack.hash, builtin_pack(Parts::RulesOnly).hash);
}

TEST_F(PackOnDisk, MasksChunksAndRoomsReplaceOurs) {
    write("masks/sBlood.png",
          encode_png(painting::generate(24, 8, [](int x, int y) { return x == 10 && y == 3 ? ~0U : 0xff000000; })));
    write("chunks.json", R"({"jungle/door": [["00000", "00900", "11111"]]})");
    write("rooms/rLevel.json", R"({"size": [32, 16], "colour": "#ff0000", "things": [["oSign", 1, -2, "Hi"]],
        "layers": [{"background": "bgCave", "at": [0, 0], "repeat": [true, false], "speed": [1, 0]}],
        "tiles": [{"background": "bgCave", "at": [5, 6], "part": [1, 2, 3, 4], "depth": 7}]})");
    const Pack pack = load_pack(folder, Parts::RulesOnly);
    std::vector<std::uint8_t> blood(192);
    blood[64 + 3 * 8 + 2] = 1;
    EXPECT_EQ(entry(pack.silhouettes, Sprite::Blood), blood);
    EXPECT_EQ(entry(pack.chunks, Pool::JungleDoor), ChunkPool{"000000090011111"});
    const RoomLayout& room = entry(pack.rooms, Room::Level);
    EXPECT_EQ(room.colour, 0xff0000ff);
    EXPECT_TRUE(room.things.at(0).kind == Kind::Sign && room.things.at(0).y == -2 && room.things.at(0).tag == "Hi");
    EXPECT_TRUE(room.layers.at(0).repeat_x && room.layers.at(0).speed_x == 1);
    EXPECT_TRUE(room.decals.at(0).x == 5 && room.decals.at(0).height == 4 && room.decals.at(0).depth == 7);
}

TEST_F(PackOnDisk, BadJsonIsNamedByFileLineAndValue) {
    EXPECT_TRUE(complaint_about("chunks.json", "{\n\n\"a\" 1}").starts_with("chunks.json:3: syntax error"));
    EXPECT_TRUE(complaint_about("chunks.json", "").starts_with("chunks.json:1: attempting to parse an empty input"));
    EXPECT_EQ(complaint_about("chunks.json", "{\"jungle/door\": [[\n\"00000\",\n\"0090\",\n\"11111\"]]}"),
              "chunks.json:3: jungle/door[0][1]: the row is 4 tiles wide, not 5");
    EXPECT_EQ(complaint_about("chunks.json", R"({"mines/air": []})"),
              "chunks.json:1: mines/air: expected a list of 10, but it has 0");
    EXPECT_EQ(complaint_about("chunks.json", R"({"moon/air": []})"),
              "chunks.json:1: moon/air: there is no such pool of chunks");
    EXPECT_EQ(complaint_about("sprites.json", "{\"sBrick\":\n{\"size\": [16,\n17\n]}}"),
              "sprites.json:3: sBrick.size[1]: must be 16: a sprite's measurements are the same in every pack");
    EXPECT_EQ(complaint_about("rooms/rSun.json", R"({"size": [1, 1], "colour": "#000000", "things": [
                  ["oBrick", 0, 0],
                  ["oDragon", 0, 0]]})"),
              "rooms/rSun.json:3: things[1][0]: there is no object called oDragon");
    EXPECT_EQ(complaint_about("rooms/rSun.json", "{}"), "rooms/rSun.json:1: \"size\" is missing");
    EXPECT_EQ(complaint_about("pack.json", R"({"format": 2})"),
              "pack.json:1: format: this version of Whipcrack reads only packs of format 1");
    EXPECT_EQ(complaint(), " not a content pack: it has no pack.json");
    fs::remove_all(folder);
    EXPECT_EQ(complaint(), " not a content pack: there is no such folder");
}

TEST_F(PackOnDisk, BadPicturesAndSoundsAreNamed) {
    const std::string png = encode_png(painting::filled(16, 8, 0));
    EXPECT_EQ(complaint_about("sprites/sBrick.png", png),
              "sprites/sBrick.png: the picture is 16x8, but must be 16x16: 1 frame(s) of 16x16");
    EXPECT_EQ(complaint_about("sprites/sBrick.png", png.substr(0, 50)),
              "sprites/sBrick.png: the PNG picture is damaged or cut short");
    EXPECT_EQ(complaint_about("masks/sBlood.png", "GIF89a"), "masks/sBlood.png: not a PNG picture");
    EXPECT_EQ(complaint_about("sounds/hit.wav", "RIFF"), "sounds/hit.wav: not a WAV sound");
    EXPECT_EQ(complaint_about("sounds/hit.wav", wav(0x55, 1, 44100, 16, "an MP3")),
              "sounds/hit.wav: the WAV sound is damaged, or has an unusual encoding: save it as 16-bit PCM");
    EXPECT_TRUE(has_text(complaint_about("sounds/hit.ogg", "OggS"), "sounds/hit.ogg: not an Ogg Vorbis sound"));
}

TEST_F(PackOnDisk, ASoundThatWouldPlayOnlyInPartIsNamed) {
    const std::string ogg = read_file(WHIPCRACK_SOURCE_DIR "/tests/content/tone.ogg", {"a sound", 1});
    EXPECT_NEAR(static_cast<double>(decode_ogg(ogg, "tone.ogg", 100'000).size()), 2 * sample_rate, 256);
    EXPECT_EQ(complaint_about("sounds/hit.ogg", ogg + ogg + ogg),
              "sounds/hit.ogg: the Ogg is damaged part of the way through, or is several joined: save it again");
    const std::string never_closed = wav(1, 1, 44100, 16, "") + std::string(10'000, 'x');
    EXPECT_TRUE(has_text(complaint_about("sounds/hit.wav", never_closed), "the WAV sound is damaged"));
}

TEST_F(PackOnDisk, LimitsAreNamed) {
    EXPECT_EQ(complaint_about("sprites/sBrick.png", encode_png(painting::filled(8193, 1, 0))),
              "sprites/sBrick.png: the picture is 8193x1, past the limit of 8192 pixels a side");
    EXPECT_EQ(complaint_about("sounds/hit.wav", wav(1, 1, 1, 8, std::string(10000, 'x'))),
              "sounds/hit.wav: unpacked, the pack's sounds are past the limit of 512 MiB");
    write("big", "");
    fs::resize_file(folder / "big", std::uintmax_t{512} << 20U);
    EXPECT_EQ(complaint(), " the pack is past the limit of 512 MiB");
}

TEST_F(PackOnDisk, LinksMayNotLeaveTheFolder) {
    if (platform::is_windows) GTEST_SKIP() << "it needs symbolic links";
    write("inside.json", "{}");
    fs::create_symlink("inside.json", folder / "chunks.json");
    EXPECT_EQ(complaint(), "accepted");
    fs::create_directory(scratch / "pack-next-door");
    fs::create_directory_symlink("../pack-next-door", folder / "rooms");
    EXPECT_EQ(complaint(), "rooms: this link leaves the pack's folder");
}

TEST(Wav, EveryEncodingBecomesStereoAtOurRate) {
    const auto decoded = [](const std::string& bytes) { return decode_wav(bytes, "a.wav", 100); };
    // The resampler starts from silence, one sample late.
    EXPECT_EQ(decoded(wav(1, 1, 22050, 8, "\x80\x82\x82")), (Samples{0, 0, 0, 0, 0, 0, 256, 256, 512, 512, 512, 512}));
    EXPECT_EQ(decoded(wav(1, 1, 88200, 8, std::string(40, 'x'))).size(), 40U);
    const std::string cut_short = wav(1, 1, 44100, 16, "\x01\x02\x03\x04");
    EXPECT_EQ(decoded(cut_short.substr(0, cut_short.size() - 2)), (Samples{0x201, 0x201}));
    EXPECT_EQ(decoded(wav(1, 2, 44100, 24, "\x09\x01\x02\x09\xff\xff")), (Samples{0x201, -1}));
    EXPECT_EQ(decoded(wav(3, 1, 44100, 32, "\0\0\x80\xbf"s)), (Samples{-32768, -32768}));
    EXPECT_EQ(decoded(wav(1, 1, 44100, 16, "")), (Samples{0, 0}));
}

TEST(OriginalPack, LoadsWhole) {
    const fs::path folder = fs::path(WHIPCRACK_SHARED_DIR) / "original";
    if (!fs::exists(folder)) GTEST_SKIP() << folder << " is not there";
    const Pack pack = load_pack(folder);
    EXPECT_EQ(pack.name, "original");
    EXPECT_TRUE(std::ranges::none_of(pack.chunks, &ChunkPool::empty));
    EXPECT_TRUE(std::ranges::none_of(pack.sounds, &Samples::empty));
    EXPECT_EQ(std::ranges::count(pack.rooms, 0, &RoomLayout::width), 0);
    EXPECT_EQ(std::ranges::count(pack.sprites, 0, &Picture::width), 0);
    EXPECT_GT(entry(pack.sounds, Sound::CaveMusic).size(), 2 * sample_rate * 10);
    EXPECT_EQ(pack.hash, 0x3cbce1ab0551c9eeU) << "recordings name their pack by this";
    EXPECT_EQ(load_pack(folder, Parts::RulesOnly).hash, pack.hash);
}

}  // namespace
}  // namespace whipcrack
