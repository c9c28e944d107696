// Files dropped on the window. xdotool cannot drag, so the events go straight into SDL's queue.
#include <SDL.h>
#include <gtest/gtest.h>

#include "content/load.hpp"
#include "desktop/desktop.hpp"

namespace whipcrack {
namespace {

class Drop : public testing::Test {
protected:
    void SetUp() override {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        ASSERT_EQ(SDL_Init(SDL_INIT_EVENTS), 0);
    }

    /// Drops the file, presses a key at the notice, and closes the window.
    void play_with_drop(const char* file) {
        for (SDL_Event event : {SDL_Event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file)}},
                                SDL_Event{SDL_KEYDOWN}, SDL_Event{SDL_QUIT}}) {
            SDL_PushEvent(&event);
        }
        const auto importer = [&](const std::string& dropped, const Progress& progress) {
            progress("reading");
            if (dropped != "Spelunky.exe") throw BadInput(dropped, "another program");
            ++imports;
            return "done";
        };
        const auto restart = [&]() -> LiveGame& { return second.emplace(pack, opening, LiveOptions{}); };
        play_in_window(first, false, {importer, restart});
    }

    Pack pack = builtin_pack(Parts::Silent);
    Replay opening{.setup = setup_for_level(1, 1)};
    LiveGame first{pack, opening, {}};
    std::optional<LiveGame> second;
    int imports = 0;
};

TEST_F(Drop, OnTheWelcomeStartsAgainWithTheNewPack) {
    play_with_drop("Spelunky.exe");
    EXPECT_EQ(imports, 1);
    EXPECT_TRUE(second && second->is_over());
}

TEST_F(Drop, InARunImportsAndLetsTheRunGoOn) {
    first.press(0, std::nullopt);
    first.tick();
    play_with_drop("Spelunky.exe");
    EXPECT_EQ(imports, 1);
    EXPECT_TRUE(first.is_over() && !second);
}

TEST_F(Drop, OfTheWrongFileChangesNothing) {
    play_with_drop("other.exe");
    EXPECT_TRUE(first.is_over() && !second);
}

}  // namespace
}  // namespace whipcrack
