// Importing over an earlier import, and over the user's own levels.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "content/art/paint.hpp"
#include "content/folder/folder.hpp"
#include "content/png.hpp"
#include "import/importer.hpp"
#include "support/process.hpp"
#include "support/sample_game.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class ImportAgain : public testing::Test {
protected:
    static const std::string& program() {
        static const std::string bytes = executable_of(block_of(resources_of(whole_sample())));
        return bytes;
    }

    Imported import_from(const std::string& source, const std::optional<std::filesystem::path>& to = {}) const {
        return import_original(source, to, PackLibrary(scratch.path("data")), [](std::string_view) {});
    }

    static std::string told(const Imported& imported) { return testing::PrintToString(imported.warnings); }

    Scratch scratch;
    std::string whole = scratch.write("game/Spelunky.exe", program());
    std::string sound = scratch.write("game/sound/bat.wav", sample_wav());
    std::string lone = scratch.write("downloads/Spelunky.exe", program());
    std::string pack = "data/packs/modified/";
};

TEST_F(ImportAgain, ALoneExecutableKeepsTheSoundsAndTheUsersFiles) {
    const std::string redrawn = encode_png(painting::filled(64, 16, 0xff123456));
    for (const auto& to : {std::optional<std::filesystem::path>(), std::optional(scratch.folder() / "out")}) {
        const std::string folder = to ? "out/" : pack;
        import_from(whole, to);
        scratch.write(folder + "my/notes.txt", "mine");
        scratch.write(folder + "sprites/sAlien.png", redrawn);
        EXPECT_TRUE(has_text(told(import_from(lone, to)), "1 file(s) that you changed stay in use"));
        EXPECT_EQ(scratch.read(folder + "sounds/bat.wav"), sample_wav());
        EXPECT_EQ(scratch.read(folder + "my/notes.txt"), "mine");
        EXPECT_EQ(scratch.read(folder + "sprites/sAlien.png"), redrawn);
    }
}

TEST_F(ImportAgain, ChangedRulesAndDamagedFilesAreMendedAndKeptAside) {
    import_from(whole);
    const std::string room = R"({"size": [672, 544], "colour": "#000000", "things": []})";
    scratch.write(pack + "rooms/rLevel.json", room);
    scratch.write(pack + "sprites/sAlien.png", "damaged");
    EXPECT_TRUE(has_text(told(import_from(lone)), "2 file(s) were damaged or changed the game"));
    EXPECT_EQ(load_pack(scratch.path(pack), Parts::Silent).hash, whole_sample().hash);
    EXPECT_EQ(scratch.read(pack + "replaced/1/rooms/rLevel.json"), room);
    EXPECT_EQ(scratch.read(pack + "replaced/1/sprites/sAlien.png"), "damaged");
}

TEST_F(ImportAgain, AnOggThatStandsInForAWavStaysInUse) {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "it needs ffmpeg";
    import_from(whole);
    ASSERT_TRUE(std::filesystem::remove(scratch.path(pack + "sounds/bat.wav")));
    const std::string ogg = scratch.path(pack + "sounds/bat.ogg");
    ASSERT_EQ(run_command({"ffmpeg", "-f", "lavfi", "-i", "sine=duration=0.2", "-c:a", "libvorbis", ogg}).status, 0);
    EXPECT_TRUE(has_text(told(import_from(whole)), "stay in use, such as sounds/bat.ogg"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path(pack + "sounds/bat.wav")));

    std::filesystem::remove(ogg);
    EXPECT_FALSE(has_text(told(import_from(whole)), "file(s)"));
    EXPECT_EQ(scratch.read(pack + "sounds/bat.wav"), sample_wav());
}

TEST_F(ImportAgain, AModGetsAFolderOfItsOwn) {
    import_from(whole);
    std::string louder = sample_wav();
    ++louder.back();
    scratch.write("mod/sound/bat.wav", louder);
    const std::string mod = scratch.write("mod/Spelunky.exe", program());
    for (int time = 0; time < 2; ++time) {
        const Imported imported = import_from(mod);
        EXPECT_TRUE(has_text(told(imported), "your earlier import has other pictures, sounds or rules"));
        EXPECT_EQ(imported.folder.filename(), "modified-2");
    }
    EXPECT_EQ(scratch.read("data/packs/modified-2/sounds/bat.wav"), louder);
    EXPECT_EQ(scratch.read(pack + "sounds/bat.wav"), sample_wav());
    EXPECT_EQ(import_from(whole).folder.filename(), "modified");
}

TEST_F(ImportAgain, AModSparesAnImportOfTheFirstRelease) {
    import_from(whole);
    std::filesystem::remove(scratch.path(pack + "imported.txt"));
    EXPECT_EQ(import_from(lone).folder.filename(), "modified");
    std::filesystem::remove(scratch.path(pack + "imported.txt"));
    std::string louder = sample_wav();
    ++louder.back();
    scratch.write("game/sound/bat.wav", louder);
    import_from(whole);
    EXPECT_EQ(scratch.read(pack + "sounds/bat.wav"), sample_wav());
    EXPECT_EQ(scratch.read("data/packs/modified-2/sounds/bat.wav"), louder);
}

TEST_F(ImportAgain, ADamagedSoundIsSetAsideThoughTheSourceHasNone) {
    import_from(whole);
    scratch.write(pack + "sounds/bat.wav", "damaged");
    EXPECT_TRUE(has_text(told(import_from(lone)), "1 file(s) were damaged"));
    EXPECT_EQ(load_pack(scratch.path(pack), Parts::All).hash, whole_sample().hash);
    EXPECT_EQ(scratch.read(pack + "replaced/1/sounds/bat.wav"), "damaged");
}

TEST_F(ImportAgain, TheUsersPictureStaysInUseInAnyLetterCase) {
    import_from(whole);
    std::filesystem::remove(scratch.path(pack + "sprites/sAlien.png"));
    const Picture redrawn = painting::filled(64, 16, 0xff123456);
    scratch.write(pack + "sprites/sAlien.PNG", encode_png(redrawn));
    std::filesystem::rename(scratch.path(pack + "sprites"), scratch.path(pack + "Sprites"));
    for (int time = 0; time < 2; ++time)
        EXPECT_TRUE(has_text(told(import_from(whole)), "1 file(s) that you changed stay in use"));
    EXPECT_TRUE(load_pack(scratch.path(pack), Parts::Silent).sprites[index_of(Sprite::Alien)].pixels == redrawn.pixels);
}

TEST_F(ImportAgain, ZippedLevelsKeepTheirNames) {
    import_from(scratch.write("game.zip", zip_of({{"Spelunky.exe", program()}, {"levels/Old/H\x94hle.lvl", "deep"}})));
    EXPECT_EQ(scratch.read("data/levels/Old/Höhle.lvl"), "deep");
}

TEST_F(ImportAgain, AnImportOfTheFirstReleaseIsNotTakenForTheUsersWork) {
    import_from(whole, scratch.path("out"));
    std::filesystem::remove(scratch.path("out/imported.txt"));
    for (const char* name : {"out/pack.json", "out/chunks.json"})
        scratch.write(name, nlohmann::json::parse(scratch.read(name)).dump(1));
    EXPECT_FALSE(has_text(told(import_from(lone, scratch.path("out"))), "file(s)"));
    EXPECT_EQ(scratch.read("out/sounds/bat.wav"), sample_wav());
}

TEST_F(ImportAgain, LevelsComeAlongAndReplaceNone) {
    scratch.write("data/levels/CAVE.LVL", "mine");
    const std::vector<PackFile> levels{
        {"cave.lvl", "theirs"}, {"cave-2.lvl", "next"}, {"old/web gun.lvl", "deep"}, {"._cave.lvl", "a Mac's"}};
    std::vector<ZipEntry> zipped{{"s/Spelunky.exe", program()}};
    for (const auto& [name, bytes] : levels) {
        scratch.write("game/Levels/" + name, bytes);
        zipped.push_back({"s/Levels/" + name, bytes});
    }
    const std::string zip = scratch.write("game.zip", zip_of(zipped));
    for (const std::string& source : {zip, scratch.path("game")}) {
        const Imported imported = import_from(source);
        EXPECT_EQ(imported.new_levels, 3);
        EXPECT_TRUE(has_text(told(imported), "the imported one is cave-3.lvl"));
        EXPECT_EQ(scratch.read("data/levels/CAVE.LVL"), "mine");
        EXPECT_EQ(scratch.read("data/levels/cave-2.lvl"), "next");
        EXPECT_EQ(scratch.read("data/levels/cave-3.lvl"), "theirs");
        EXPECT_EQ(scratch.read("data/levels/old/web gun.lvl"), "deep");
        EXPECT_EQ(import_from(source).new_levels, 0);
        std::filesystem::remove_all(scratch.path("data/levels"));
        scratch.write("data/levels/CAVE.LVL", "mine");
    }
}

}  // namespace
}  // namespace whipcrack
