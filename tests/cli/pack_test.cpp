// `whipcrack pack`, and which pack a command uses.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "content/art/paint.hpp"
#include "content/builtin/released.hpp"
#include "content/load.hpp"
#include "content/png.hpp"
#include "support/process.hpp"
#include "support/room_equality.hpp"
#include "support/sample_game.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class Packs : public testing::Test {
protected:
    Outcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--data", scratch.path("data")});
        return run_whipcrack(arguments);
    }

    /// A pack whose first level is empty but for the player, at `x`.
    std::string mod(const std::string& name, int x) const {
        scratch.write(name + "/pack.json", fmt::format(R"({{"format": 1, "name": "{}"}})", name));
        scratch.write(
            name + "/rooms/rLevel.json",
            fmt::format(R"({{"size": [672, 544], "colour": "#000000", "things": [["oPlayer1", {}, 24]]}})", x));
        return scratch.path(name);
    }

    std::string recording(const Pack& pack) const {
        return scratch.write("recorded.txt",
                             fmt::format("# pack {} {:016x}\nstart level 1\nframes 1\n", pack.name, pack.hash));
    }

    std::string digest(const std::string& file, const std::string& pack = "") const {
        std::vector<std::string> command{"replay", file, "--digest"};
        if (!pack.empty()) command.insert(command.end(), {"--pack", pack});
        const Outcome outcome = run(command);
        // Which pack a replay takes if it names none is said on every run, and tested elsewhere.
        return (has_text(outcome.err, "names no pack") ? "" : outcome.err) + outcome.out;
    }

    Scratch scratch;
    std::string unnamed = scratch.write("run.txt", "start level 1\nframes 1\n");
};

TEST_F(Packs, AnExportIsCompleteAndLoadsAsTheSamePack) {
    ASSERT_EQ(run({"pack", "export", scratch.path("mine")}).status, 0);
    const Pack builtin = builtin_pack();
    const Pack mine = load_pack(scratch.path("mine"));
    EXPECT_EQ(mine.hash, builtin.hash);
    EXPECT_TRUE(mine.rooms == builtin.rooms);
    EXPECT_TRUE(mine.sounds == builtin.sounds);
    for (std::size_t i = 0; i < sprite_count; ++i) ASSERT_TRUE(mine.sprites[i].pixels == builtin.sprites[i].pixels);
    const Outcome check = run({"pack", "check", scratch.path("mine")});
    EXPECT_EQ(check.out, "0 missing, 0 misshapen\n");
    EXPECT_EQ(check.status, 0);
}

TEST_F(Packs, TheBuiltinPackLacksNothing) {
    const Outcome outcome = run({"pack", "check", "builtin"});
    EXPECT_EQ(outcome.out, "0 missing, 0 misshapen\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST_F(Packs, CheckNamesEveryFaultAtOnce) {
    const std::string folder = mod("mine", 40);
    scratch.write("mine/sprites/sAlien.png", encode_png(painting::filled(3, 3, 0)));
    // Where letter case counts, it is the likeliest slip.
    const std::string stray =
        std::filesystem::exists(scratch.path("mine/sprites/salien.png")) ? "sAlein.png" : "salien.png";
    scratch.write("mine/sprites/" + stray, "");
    scratch.write("mine/sounds/bat.ogg", "noise");
    scratch.write("mine/rooms/rTitle.json", "{\n]");
    const Outcome outcome = run({"pack", "check", folder});
    EXPECT_EQ(outcome.status, 1);
    for (const char* finding : {"sAlien.png: the picture is 3x3, but must be 64x16", "bat.ogg: not an Ogg",
                                "rTitle.json:2: ", "\n0 missing, 3 misshapen\n"}) {
        EXPECT_TRUE(has_text(outcome.out, finding));
    }
    EXPECT_TRUE(has_text(outcome.out, "unused: sprites/" + stray + "\n"));
    EXPECT_FALSE(has_text(outcome.out, "rLevel.json"));
    EXPECT_EQ(run({"pack", "check", scratch.path("nowhere")}).status, 2);
}

TEST_F(Packs, APartialModPassesTheCheck) {
    scratch.write("mine/pack.json", R"({"format": 1, "name": "mine"})");
    scratch.write("mine/music/CAVE.MUSIC", "music cave 500 50\npart horn\nA4");
    const Outcome outcome = run({"pack", "check", scratch.path("mine")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.out.ends_with(" parts come from the built-in pack\n0 missing, 0 misshapen\n")) << outcome.out;
    EXPECT_EQ(split_lines(outcome.out).size(), 2U);
}

TEST_F(Packs, CheckNamesALevelThatCannotBePlayed) {
    const Outcome outcome = run({"pack", "check", mod("mine", 40)});
    EXPECT_TRUE(has_text(outcome.out, "unplayable: level 1 of seed 1 has no player or no exit"));
    EXPECT_EQ(outcome.status, 1);
}

TEST_F(Packs, AnOggInCapitalsPlaysAndOneInSurroundIsRefused) {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "it needs ffmpeg";
    scratch.write("mine/pack.json", R"({"format": 1, "name": "mine"})");
    const auto check_with = [&](const char* channels) {
        run_command({"ffmpeg", "-y", "-f", "lavfi", "-i", "sine=duration=0.2", "-ac", channels, "-c:a", "libvorbis",
                     scratch.write("mine/sounds/JUMP.OGG", "")});
        return run({"pack", "check", scratch.path("mine")}).out;
    };
    EXPECT_TRUE(has_text(check_with("2"), "0 misshapen"));
    EXPECT_TRUE(has_text(check_with("6"), "save it as mono or stereo"));
}

TEST_F(Packs, CheckNamesAnOggThatAWavShadows) {
    ASSERT_EQ(run({"pack", "export", scratch.path("mine")}).status, 0);
    scratch.write("mine/sounds/coin.ogg", "a new sound");
    EXPECT_EQ(run({"pack", "check", scratch.path("mine")}).out,
              "shadowed: sounds/coin.ogg never plays, as sounds/coin.wav comes first\n0 missing, 0 misshapen\n");
}

TEST_F(Packs, TunesAreExportedAsTextThatCanBeEdited) {
    const auto cave = static_cast<std::size_t>(Sound::CaveMusic);
    ASSERT_EQ(run({"pack", "export", scratch.path("mine")}).status, 0);
    EXPECT_EQ(scratch.read("mine/music/cave.music"), contents_of(WHIPCRACK_SOURCE_DIR "/content/music/cave.music"));

    scratch.write("mine/music/instruments.txt", "\xEF\xBB\xBFinstrument horn 50\rsaw 200 pitch 440\r");
    scratch.write("mine/music/cave.music", "music cave 1000 30\r\npart horn\r\nC4 E4 | G4 -\r\npart kick\r\nx x\r\n");
    EXPECT_EQ(load_pack(scratch.path("mine")).sounds[cave].size(), 2U * 2 * sample_rate);

    scratch.write("mine/music/cave.music", "music cave 1000 30\r\npart horn\r\nC4 H4\r\n");
    scratch.write("mine/music/ice.music", "music lush 1000 30\npart horn\nC4\n");
    const Outcome check = run({"pack", "check", scratch.path("mine")});
    EXPECT_TRUE(has_text(check.out, "cave.music:3: expected a note"));
    EXPECT_TRUE(has_text(check.out, "ice.music: it must hold one piece, which starts 'music ice'"));
    EXPECT_EQ(check.status, 1);
}

TEST_F(Packs, AZipInstallsBesideItsEarlierVersionAndOnlyIfItIsSound) {
    const auto zipped = [&](int x, const std::string& alien) {
        mod("mine", x);
        return scratch.write("mine.zip",
                             zip_of({{"My Pack/pack.json", R"({"format": 1, "name": "../My pack"})"},
                                     {"My Pack\\ROOMS\\RLEVEL.JSON", scratch.read("mine/rooms/rLevel.json")},
                                     {"My Pack/sprites/sAlien.png", alien},
                                     {"__MACOSX/My Pack/._pack.json", "litter"}}));
    };
    const std::string alien = encode_png(painting::filled(64, 16, 0));
    const Outcome refusal = run({"pack", "install", zipped(40, "no picture")});
    EXPECT_EQ(refusal.status, 2);
    EXPECT_TRUE(has_text(refusal.err, "mine.zip: sprites/sAlien.png"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("data/packs")));

    ASSERT_EQ(run({"pack", "install", zipped(40, alien)}).status, 0);
    const std::string first = digest(unnamed);
    EXPECT_EQ(first, digest(unnamed, scratch.path("mine")));
    const std::string recorded = recording(load_pack(scratch.path("mine"), Parts::RulesOnly));
    for (int times = 0; times < 2; ++times) ASSERT_EQ(run({"import", zipped(80, alien)}).status, 0);
    EXPECT_NE(digest(unnamed), first);
    EXPECT_EQ(digest(recorded), first);
    EXPECT_EQ(std::ranges::count(run({"pack", "list"}).out, '\n'), 3);
}

TEST_F(Packs, InstallingAgainGivesTheZipsPackAndSparesAChangedCopy) {
    const std::string wanted = digest(unnamed, mod("mine", 40));
    const std::string zip =
        scratch.write("mine.zip", zip_of({{"pack.json", scratch.read("mine/pack.json")},
                                          {"rooms/rLevel.json", scratch.read("mine/rooms/rLevel.json")}}));
    ASSERT_EQ(run({"pack", "install", zip}).status, 0);
    const std::filesystem::path folder = *std::filesystem::directory_iterator(scratch.path("data/packs"));
    const std::string room = "data/packs/" + folder.filename().string() + "/rooms/rLevel.json";
    ASSERT_TRUE(std::filesystem::remove(scratch.path(room)));
    ASSERT_EQ(run({"pack", "install", zip}).status, 0);
    EXPECT_EQ(digest(unnamed), wanted);

    scratch.write(room, "{");
    ASSERT_EQ(run({"pack", "install", zip}).status, 0);
    EXPECT_EQ(digest(unnamed), wanted);
    EXPECT_EQ(scratch.read(room), "{");
}

TEST_F(Packs, AFolderAsWindowsSavesItPlaysAsACleanOne) {
    const std::string wanted = digest(unnamed, mod("clean", 40));
    for (const auto& [way, manifest] : ways_of_saving(scratch.read("clean/pack.json") + "\r\n")) {
        if (way.find("UTF") == std::string::npos) continue;
        scratch.write("saved/pack.json", manifest);
        scratch.write("saved/Rooms/RLEVEL.JSON", scratch.read("clean/rooms/rLevel.json"));
        EXPECT_EQ(digest(unnamed, scratch.path("saved")), wanted) << way;
    }
    for (const char* name : {"chunks.json.txt", "sBatLeft.png", "README.md", "replaced/1/chunks.json"})
        scratch.write(std::string("saved/") + name, "");
    const std::string told = run({"pack", "check", scratch.path("saved")}).out;
    EXPECT_TRUE(told.starts_with("unused: chunks.json.txt\nunused: sBatLeft.png\n")) << told;
    EXPECT_EQ(told.rfind("unused"), told.find("unused: sBatLeft")) << told;
}

TEST_F(Packs, ALinkToNothingMattersOnlyIfItIsAPart) {
    if (platform::is_windows) GTEST_SKIP() << "links need privileges there";
    const std::string wanted = digest(unnamed, mod("mine", 40));
    std::filesystem::create_symlink("nothing", scratch.path("mine/.#chunks.json"));
    EXPECT_EQ(digest(unnamed, scratch.path("mine")), wanted);
    std::filesystem::create_symlink("nothing", scratch.path("mine/chunks.json"));
    EXPECT_TRUE(has_text(digest(unnamed, scratch.path("mine")), "chunks.json: cannot be read"));
}

TEST_F(Packs, OneThatIsAwayForAWhileStaysInstalled) {
    const std::string wanted = digest(unnamed, mod("away", 40));
    const std::string recorded = recording(load_pack(scratch.path("away"), Parts::RulesOnly));
    ASSERT_EQ(run({"pack", "use", scratch.path("away")}).status, 0);
    std::filesystem::rename(scratch.path("away"), scratch.path("unplugged"));
    ASSERT_EQ(run({"pack", "use", "builtin"}).status, 0);
    EXPECT_EQ(run({"pack", "list"}).err, "");
    std::filesystem::rename(scratch.path("unplugged"), scratch.path("away"));
    EXPECT_EQ(digest(recorded), wanted);
}

TEST_F(Packs, AModDoesNotTakeTheNameOfTheImportThatItCameFrom) {
    const std::string imported = digest(unnamed, mod("original", 40));
    std::filesystem::create_directories(scratch.path("data/packs"));
    std::filesystem::rename(scratch.path("original"), scratch.path("data/packs/original"));
    ASSERT_EQ(run({"pack", "use", mod("original", 80)}).status, 0);
    EXPECT_EQ(digest(unnamed, "original"), imported);
}

TEST_F(Packs, TheSheetShowsThePacksPictures) {
    constexpr std::uint32_t odd_colour = 0xff123456;
    const std::string folder = mod("mine", 40);
    scratch.write("mine/sprites/sAlien.png", encode_png(painting::filled(64, 16, odd_colour)));
    ASSERT_EQ(run({"pack", "sheet", scratch.path("sheet.png"), "--pack", folder}).status, 0);
    EXPECT_EQ(std::ranges::count(decode_png(scratch.read("sheet.png"), "sheet").pixels, odd_colour), 64 * 16);
}

TEST_F(Packs, CommandsUseTheChosenPackAndARecordingItsOwn) {
    const std::string builtin = digest(unnamed);
    const std::string first = digest(unnamed, mod("first", 40));
    const std::string second = digest(unnamed, mod("second", 80));
    ASSERT_TRUE(first != builtin && first != second);
    const std::string recorded = recording(load_pack(scratch.path("first"), Parts::RulesOnly));
    EXPECT_TRUE(has_text(digest(recorded), "needs the pack 'first'"));

    for (const char* name : {"first", "second"}) ASSERT_EQ(run({"pack", "use", scratch.path(name)}).status, 0);
    EXPECT_EQ(digest(unnamed), second);
    EXPECT_EQ(digest(unnamed, "first"), first);
    EXPECT_EQ(digest(recorded), first);
    EXPECT_TRUE(has_text(digest(recorded, "second"), "but played with 'second'"));
    EXPECT_EQ(digest(recording(builtin_pack(Parts::RulesOnly))), builtin);

    std::filesystem::remove_all(scratch.path("second"));
    EXPECT_TRUE(has_text(digest(unnamed), "This is the default pack"));
    ASSERT_EQ(run({"pack", "use", "builtin"}).status, 0);
    EXPECT_EQ(run({"pack", "use", "second"}).status, 2);
    EXPECT_EQ(digest(unnamed), builtin);
    const std::string list = run({"pack", "list"}).out;
    EXPECT_TRUE(list.starts_with("* builtin ")) << list;
    EXPECT_TRUE(has_text(list, "\n  first "));
    EXPECT_EQ(split_lines(list).size(), 2U);
}

TEST_F(Packs, ARecordingOfEveryReleasePlaysWithNoWarning) {
    for (const std::uint64_t hash : released_hashes()) {
        const std::string file = recording(builtin_pack(Parts::RulesOnly, hash));
        EXPECT_EQ(run({"replay", file}).err + run({"replay", file, "--pack", "builtin"}).err, "");
    }
    const Outcome frozen = run({"pack", "freeze", scratch.path("released")});
    EXPECT_EQ(frozen.out, scratch.path(fmt::format("released/{:016x}\n", builtin_pack(Parts::RulesOnly).hash)));
    const std::string committed =
        fmt::format("{}/content/released/{:016x}/", WHIPCRACK_SOURCE_DIR, builtin_pack(Parts::RulesOnly).hash);
    for (const std::string name : {"silhouettes.frozen", "chunks.frozen", "rooms.frozen", "base.frozen"})
        EXPECT_EQ(contents_of(split_lines(frozen.out).at(0) + "/" + name), contents_of(committed + name)) << name;
}

}  // namespace
}  // namespace whipcrack
