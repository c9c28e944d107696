// The offer to import the original, and the file chooser.
#include "shell/menus/import_menu.hpp"

#include "shell/desk.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/menu.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class FirstStart : public Desk {
protected:
    FirstStart() {
        host.program = std::filesystem::path(scratch.write("games/whipcrack/whipcrack", "")).parent_path();
        const std::filesystem::path downloads =
            std::filesystem::path(scratch.write("home/Загрузки/notes.txt", "")).parent_path();
        host.known_places = {{"DOWNLOADS", downloads}, {"GAMES", host.program->parent_path()}};
    }

    /// Whether it makes the offer.
    bool start() {
        start_again();
        play_whole_game(*shell, RunPlan::Entry::Welcome);
        offer_import(*shell);
        return shell->top().is_menu();
    }

    void walk(std::initializer_list<std::string_view> steps) {
        for (const std::string_view label : steps) {
            tick(frames_per_second);
            choose({label});
        }
    }

    std::string labels() {
        std::string all;
        for (const Row& row : dynamic_cast<Menu&>(shell->top()).rows()) all += row.label + '|';
        return all;
    }
};

TEST_F(FirstStart, DecliningIsOneKeyAndIsRemembered) {
    ASSERT_TRUE(start());
    look("offer");
    ASSERT_TRUE(start()) << "it was not answered";
    key(key::escape, 1);
    EXPECT_FALSE(shell->top().is_menu());
    EXPECT_TRUE(run().game().is_at_welcome());
    EXPECT_FALSE(start());
    choose({"IMPORT THE ORIGINAL"});
    EXPECT_EQ(labels(), "CHOOSE ITS FILE|BACK|");
}

TEST_F(FirstStart, APlayerWithAPackIsNotAsked) {
    scratch.write("data/packs/mine/pack.json", R"({"format": 1, "name": "mine", "credit": ""})");
    EXPECT_FALSE(start());
}

TEST_F(FirstStart, FindsTheOriginalBesideTheProgram) {
    EXPECT_EQ(find_original_near(*host.program), std::nullopt);
    for (const char* name :
         {"games/whipcrack/SPELUNKY.EXE", "games/whipcrack/spelunky_1_1 (2).ZIP", "games/whipcrack/古い/Spelunky.exe",
          "games/whipcrack/spelunky_1_1/spelunky_1_1/Spelunky.exe", "games/Spelunky/Spelunky.exe",
          "games/spelunky_1_1.zip"}) {
        const std::filesystem::path file = scratch.write(name, "");
        EXPECT_EQ(find_original_near(*host.program), file);
        EXPECT_EQ(find_original_near(*host.program / "Whipcrack.app" / "Contents" / "MacOS"), file);
        std::filesystem::remove(file);
    }
    const std::filesystem::path zip = scratch.write("games/whipcrack/spelunky_1_1.zip", "");
    start();
    look("offer-found");
    key(key::enter);
    EXPECT_EQ(host.imported, zip);
    EXPECT_EQ(labels(), "OK|");
    EXPECT_FALSE(start());
}

TEST_F(FirstStart, OfSeveralItOffersTheWholeGame) {
    for (const char* name : {"games/Spelunky-levels.zip", "games/whipcrack/Spelunky.exe", "games/spelunky_1_1.zip"}) {
        const std::filesystem::path file = scratch.write(name, "");
        EXPECT_EQ(find_original_near(*host.program), file);
    }
    scratch.write("games/Spelunky/Sound/bat.wav", "");
    const std::filesystem::path unpacked = scratch.write("games/Spelunky/Spelunky.exe", "");
    EXPECT_EQ(find_original_near(*host.program), unpacked);
}

TEST_F(FirstStart, BringingKeysKeepsACopyOfTheSave) {
    scratch.write("games/whipcrack/Spelunky.exe", "");
    scratch.write("games/whipcrack/keys.cfg", "38\n40\n37\n39\n90\n88\n67\n16\n18\n20\n70\n226\n");
    shell->change_options([](Save& save) { save.keys[4] = key::space; });
    const std::string mine = scratch.read("data/save.txt");
    start();
    key(key::enter);
    key(key::enter);
    EXPECT_EQ(shell->profile().save().keys[4], 'Z');
    EXPECT_EQ(scratch.read("data/save.replaced-1.txt"), mine);
}

TEST_F(FirstStart, TheChooserWorksByKeysPadOrMouse) {
    const std::filesystem::path wanted = scratch.write("home/Загрузки/日本語のゲーム/Éa spelunky.exe", "");
    for (const char* name :
         {"other.exe", ".hidden.zip", "Spelunky HD.zip", "a very long name for a folder, part one of two/x"})
        scratch.write(std::string("home/Загрузки/") + name, "");
    for (const Hand each : {Hand::Keys, Hand::Pad, Hand::Mouse}) {
        hand = each;
        host.imported.clear();
        play();
        choose({"IMPORT THE ORIGINAL", "CHOOSE ITS FILE"});
        look("chooser");
        EXPECT_EQ(labels(),
                  "UP ONE FOLDER|PLACES AND DRIVES|SPELUNKY HD.ZIP|A VERY LONG NAME..ONE OF "
                  "TWO|日本語のゲーム|OTHER.EXE|CANCEL|");
        walk({"OTHER.EXE"});
        look("not-imported");
        walk({"BACK", "PLACES AND DRIVES"});
        look("places");
        walk({"GAMES", "UP ONE FOLDER", "HOME", "ЗАГРУЗКИ", "日本語のゲーム", "ÉA SPELUNKY.EXE", "OK"});
        EXPECT_EQ(host.imported, wanted);
        EXPECT_FALSE(shell->top().is_menu());
    }
}

TEST_F(FirstStart, ADoubleClickOpensOneFolder) {
    scratch.write("home/Загрузки/outer/inner/a.zip", "");
    start();
    key(key::enter);
    for (int count = 0; count < 2; ++count, tick(4)) click(100, 78);
    EXPECT_EQ(labels(), "UP ONE FOLDER|PLACES AND DRIVES|INNER|CANCEL|");
}

TEST_F(FirstStart, TheChooserTakesTypingAndAPastedPath) {
    const std::filesystem::path wanted = scratch.write("home/Загрузки/мои игры/b.zip", "");
    scratch.write("home/Загрузки/мои доки/a.zip", "");
    start();
    key(key::enter);
    for (const char* letter : {"М", "о", "и", " ", "и"}) {
        if (*letter == ' ') key(key::space);
        shell->handle({.type = Event::Type::Text, .text = letter});
    }
    key(key::enter);
    EXPECT_TRUE(has_text(labels(), "B.ZIP"));
    key(key::backspace);
    key(key::enter);
    EXPECT_TRUE(has_text(labels(), "B.ZIP")) << "going up keeps the cursor on the folder";
    for (int count = 0; count < 20; ++count) key(key::left);
    EXPECT_EQ(labels(), "DOWNLOADS|GAMES|CANCEL|");
    shell->handle({.type = Event::Type::Paste, .text = '"' + wanted.string() + "\"\r\n"});
    EXPECT_EQ(host.imported, wanted);
}

TEST_F(FirstStart, OffersTheKeysBesideItEvenIfTheStatisticsAreBroken) {
    scratch.write("games/whipcrack/Spelunky.exe", "");
    scratch.write("games/whipcrack/KEYS.CFG", "38\n40\n37\n39\n90\n88\n67\n16\n18\n20\n70\n226\n");
    scratch.write("games/whipcrack/stats.txt", "nonsense");
    start();
    key(key::enter);
    look("imported");
    EXPECT_EQ(labels(), "BRING MY KEYS|NO, THANKS|");
    EXPECT_EQ(shell->profile().save().keys, default_keys);
    key(key::enter);
    start();
    EXPECT_EQ(shell->controls().name_of(Action::Bomb) + shell->controls().name_of(Action::Pay), "ALT<");
    choose({"IMPORT THE ORIGINAL", "IMPORT Spelunky.exe"});
    EXPECT_EQ(labels(), "OK|");
}

TEST_F(FirstStart, ABrowserOpensItsOwnPicker) {
    host.has_picker = true;
    start();
    key(key::enter);
    EXPECT_EQ(host.picks, 1);
    EXPECT_FALSE(shell->top().is_menu());
}

}  // namespace
}  // namespace whipcrack
