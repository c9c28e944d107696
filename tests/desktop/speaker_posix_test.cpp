#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "desktop/speaker.hpp"
#include "storage/warn.hpp"
#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

TEST(Speaker, ADeviceThatHasGoneIsOpenedAgainOnceItIsBack) {
    const Scratch scratch;
    const std::string pipe = scratch.path("pipe");
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    ASSERT_NE(std::signal(SIGPIPE, SIG_IGN), SIG_ERR);
    const int listener = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", pipe.c_str(), 1);
    Sounds sounds;
    {
        Speaker speaker(sounds);
        SDL_setenv("SDL_DISKAUDIOFILE", scratch.path("sound.raw").c_str(), 1);
        close(listener);
        EXPECT_TRUE(eventually([&] {
            speaker.tick();
            return !scratch.read("sound.raw").empty();
        }));
        EXPECT_TRUE(has_text(take_unseen_warning().value_or(""), "the sound device has gone"));
    }
    SDL_Quit();
}

}  // namespace
}  // namespace whipcrack
