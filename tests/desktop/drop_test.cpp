// Files dropped on the window. xdotool cannot drag, so the events go straight into SDL's queue.

#include <SDL.h>
#include <gtest/gtest.h>

#include "content/load.hpp"
#include "desktop/desktop.hpp"
#include "shell/app.hpp"
#include "shell/run/run_page.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

namespace whipcrack {

namespace {

class Drop : public testing::Test {
protected:
    void SetUp() override {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        ASSERT_EQ(SDL_Init(SDL_INIT_EVENTS), 0);
    }

    /// Drops the file, closes any notice, notes what is played a few ticks later, and quits.
    void play_with_drop(const std::string& file, RunPlan::Entry entry) {
        SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
        SDL_PushEvent(&drop);
        const auto importer = [&](const std::string& dropped, const Progress& progress) {
            progress("reading");
            if (dropped != "Spelunky.exe") throw BadInput(dropped, "another program");
            Pack imported = shell.pack();
            imported.name = "imported";
            shell.use_pack(std::move(imported));
            return "done";
        };
        shell.play({{.setup = setup_for_level(1, 1)}, RunPlan::Purpose::Practice, entry});
        shell.work_on([this, ticks = 0]() mutable {
            shell.close_menus();
            if (++ticks < 4) return false;
            played = shell.run()->tape().replay();
            shell.quit();
            return true;
        });
        desktop.run(shell, false, importer);
    }

    Scratch scratch;
    Desktop desktop;
    App shell{desktop, scratch.folder(), builtin_pack(Parts::Silent)};
    Replay played;
};

TEST_F(Drop, OnTheWelcomeStartsAgainWithTheNewPack) {
    play_with_drop("Spelunky.exe", RunPlan::Entry::Welcome);
    EXPECT_EQ(played.pack->name, "imported");
}

TEST_F(Drop, InARunImportsAndLetsTheRunGoOn) {
    play_with_drop("Spelunky.exe", RunPlan::Entry::Afresh);
    EXPECT_EQ(shell.pack().name, "imported");
    EXPECT_NE(played.pack->name, "imported");
}

TEST_F(Drop, OfTheWrongFileChangesNothing) {
    play_with_drop("other.exe", RunPlan::Entry::Welcome);
    EXPECT_NE(shell.pack().name, "imported");
}

TEST_F(Drop, OfALevelPlaysIt) {
    play_with_drop(scratch.write("Cave.LVL", sample_level()), RunPlan::Entry::Welcome);
    EXPECT_EQ(played.setup.start, Setup::Start::Custom);
}

}  // namespace

}  // namespace whipcrack
