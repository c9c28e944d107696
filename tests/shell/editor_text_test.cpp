// That a level's notes, and letters of any alphabet, outlast every way through the editor.
#include "shell/editor_desk.hpp"

namespace whipcrack {

namespace {

class EditorText : public EditorDesk {
protected:
    static std::string russian() { return replace_all(sample_level(), "THIS WAY", "Привет, МИР"); }
    static std::string kept() { return "0" + russian().substr(1) + "\r\n\r\nПещера, draft 3\r\n\r\nTo do: more"; }
    void change_annotated() {
        edit_sample("Пещера, draft 3\n\n" + russian() + "\n\nTo do: more\n");
        go_to({0, 0});
        key('X');
    }
    std::string file(const std::string& name) const { return scratch.read("data/levels/" + name); }
};

TEST_F(EditorText, SavingKeepsAllOfIt) {
    change_annotated();
    chord('S');
    EXPECT_EQ(file("cave.lvl"), kept());
}

TEST_F(EditorText, SoDoesARecoveryCopy) {
    change_annotated();
    tick(15);
    start_again();
    edit();
    choose({"RECOVER THEM"});
    chord('S');
    EXPECT_EQ(file("cave.lvl"), kept());
}

TEST_F(EditorText, SoDoesTheClipboard) {
    change_annotated();
    chord('C');
    choose({"NEW LEVEL", "DROP THEM"});
    paste(host.copied);
    chord('S');
    answer("copy");
    EXPECT_EQ(file("copy.lvl"), kept());
}

TEST_F(EditorText, NamesInOtherAlphabetsStayApart) {
    change_annotated();
    for (const std::string name : {"ход", "лаз", "洞窟"}) {
        choose({"SAVE AS"});
        answer(name);
        EXPECT_EQ(file(name + ".lvl"), kept());
    }
    choose({"SAVE AS"});
    key(key::enter);
    EXPECT_EQ(shell->message(), "SAVED 洞窟.lvl");
    choose({"SAVE AS"});
    answer("ХОД");
    EXPECT_TRUE(offers("YES, REPLACE IT")) << "a door cannot tell it from ход";
    look_later("editor-replace-russian");
}

TEST_F(EditorText, ATextIsEditedByLettersAndNotByBytes) {
    edit_sample(russian());
    go_to({30, 30});
    key('T');
    key(key::backspace);
    key(key::left);
    key(key::erase);
    shell->handle({.type = Event::Type::Text, .text = "Ж" + replace_all(std::string(40, 'x'), "x", "я")});
    look("editor-typing-russian");
    key(key::enter);
    EXPECT_EQ(level().sign_texts.at(0), "Привет, МЖ" + replace_all(std::string(28, 'x'), "x", "я"));
}

TEST_F(EditorText, NotesCanBeReadChangedAndUndone) {
    change_annotated();
    choose({"LEVEL DETAILS", "NOTES"});
    look_later("editor-notes");
    choose({"To do: more"});
    answer("");
    choose({"ADD A LINE"});
    answer("Done");
    leave_menus();
    EXPECT_EQ(level().notes, (std::vector<std::string>{"Пещера, draft 3", "", "Done"}));
    chord('Z');
    chord('Z');
    EXPECT_EQ(format_level(level()), kept());
}

TEST_F(EditorText, TheOpenLevelIsSharedAsItIsNowWithAllThatItLeadsTo) {
    EXPECT_TRUE(edited_levels(*shell).empty());
    scratch.write("data/levels/My Лаз.lvl", sample_level("CAVE"));
    scratch.write("data/levels/private.lvl", sample_level());
    edit_sample();
    choose({"LEVEL DETAILS", "NEXT LEVEL"});
    answer("my лаз");
    EXPECT_EQ(edited_levels(*shell),
              (std::vector<NamedLevel>{{"cave.lvl", sample_level("MY лаз")}, {"My Лаз.lvl", sample_level("CAVE")}}));
}

TEST_F(EditorText, ItSaysSavedOnlyOfWhatIsKept) {
    struct Forgetful : TestHost {
        bool keeps(const std::filesystem::path& file) const override {
            return has_storage && file.parent_path().filename() == "levels";
        }
        bool has_storage = true;
    } page;
    shell.emplace(page, scratch.path("data"), Pack(shell->pack()));
    edit(scratch.write("link/cave.lvl", sample_level()));
    chord('S');
    key(key::enter);
    EXPECT_EQ(shell->message(), "SAVED cave.lvl");
    EXPECT_EQ(file("cave.lvl"), sample_level());
    page.has_storage = false;
    chord('S');
    EXPECT_TRUE(has_text(shell->message(), "CANNOT KEEP IT"));
    shell.reset();
}

}  // namespace

}  // namespace whipcrack
