// `whipcrack play` in a real window. The tests wait for frames, never for a length of time.
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <sstream>

#include "content/load.hpp"
#include "desktop/display.hpp"
#include "formats/digest/digest.hpp"
#include "session/session.hpp"
#include "shell/run/welcome.hpp"
#include "storage/replay_file.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

struct Pose {
    std::string sprite;
    int x = 0;  ///< In 64ths of a pixel.
    int y = 0;
};

class Play : public testing::Test {
protected:
    void SetUp() override {
        if (!VirtualDisplay::is_installed()) GTEST_SKIP() << "needs Xvfb and xdotool";
        display.emplace();
    }

    void launch(std::vector<std::string> arguments, std::vector<std::string> command = {}) {
        command.insert(command.end(), {program_path, "play", "--digest", scratch.path("live.digest")});
        command.insert(command.end(), {"--data", scratch.path("data")});
        command.insert(command.end(), arguments.begin(), arguments.end());
        game.emplace(display->wrap(command));
    }

    /// Opens the sample level, recording, and waits for the first screen.
    void open_welcome(bool checks_welcome = true) {
        launch({scratch.write("My Cave.lvl", sample_level()), "--record", scratch.path("run.txt")});
        draw_welcome(pack, welcome, Controls(Host{}, Profile(scratch.path("data"))));
        const auto is_up = [&] {
            return checks_welcome
                       ? shows(welcome, 3, 70, 40)
                       : display->screenshot().pixels[(41 * VirtualDisplay::width) + 71] == welcome.pixels[0];
        };
        ASSERT_TRUE(eventually([&] { return is_up() || game->has_ended(); }));
        ASSERT_FALSE(game->has_ended()) << game->err();
        window = split_lines(display->xdotool({"search", "--classname", "^whipcrack$"})).at(0);
    }

    void open_level(bool checks_welcome = true) {
        open_welcome(checks_welcome);
        if (HasFatalFailure()) return;
        display->xdotool({"windowfocus", "--sync", window});
        ASSERT_TRUE(eventually([&] {
            display->xdotool({"key", "space"});
            return frames() > 0;
        }));
        wait_frames(10);
    }

    /// Whether the display has `screen` there, each pixel a sharp square of `scale`, and only black around it.
    bool shows(const Picture& screen, int scale, int left, int top) const {
        Picture wanted{VirtualDisplay::width, VirtualDisplay::height, {}};
        wanted.pixels.resize(wanted.width * wanted.height, 0xff000000);
        for (int y = 0; y < screen.height * scale; ++y)
            for (int x = 0; x < screen.width * scale; ++x)
                wanted.pixels[(top + y) * wanted.width + left + x] =
                    screen.pixels[y / scale * screen.width + x / scale];
        return display->screenshot().pixels == wanted.pixels;
    }

    int frames() const { return static_cast<int>(split_lines(scratch.read("live.digest")).size()) - 1; }

    void wait_frames(int count) {
        const int until = frames() + count;
        EXPECT_TRUE(eventually([&] { return frames() >= until || game->has_ended(); }));
    }

    void hold(const std::string& key, int count) {
        display->xdotool({"keydown", key});
        wait_frames(count);
        display->xdotool({"keyup", key});
    }

    bool has_recorded(std::string_view event) const { return scratch.read("run.txt").find(event) != std::string::npos; }

    std::string replayed_digest() const { return run_whipcrack({"replay", scratch.path("run.txt"), "--digest"}).out; }

    /// The player on each frame of the recording.
    std::vector<Pose> recorded_poses() const {
        const Replay replay = read_replay(scratch.path("run.txt"));
        std::vector<Pose> poses;
        for (Session session(pack, replay); session.frame() + 1 < replay.frames;) {
            session.advance(replay.input.at(session.frame() + 1));
            for (const std::string& line : thing_lines(session.world())) {
                std::istringstream words(line);
                Pose pose;
                if (std::string kind; words >> kind >> pose.sprite >> pose.x >> pose.y && kind == "oPlayer1")
                    poses.push_back(pose);
            }
        }
        return poses;
    }

    Pack pack = builtin_pack(Parts::Silent);
    Picture welcome;
    Scratch scratch;
    std::optional<VirtualDisplay> display;
    std::optional<Process> game;
    std::string window;
};

TEST_F(Play, RealKeysMoveJumpAndWhipAndTheRecordingReplays) {
    ASSERT_NO_FATAL_FAILURE(open_level());
    hold("Right", 12);
    hold("z", 8);
    wait_frames(25);
    display->xdotool({"key", "--delay", "0", "x"});  // far shorter than a frame
    wait_frames(15);
    display->xdotool({"key", "Escape"});
    wait_frames(3);
    display->xdotool({"key", "F10"});
    const Outcome outcome = game->wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(has_text(outcome.err, "playing without sound"));

    std::filesystem::remove(scratch.path("My Cave.lvl"));
    EXPECT_EQ(replayed_digest(), scratch.read("live.digest"));
    const std::vector<Pose> poses = recorded_poses();
    ASSERT_GT(poses.size(), 60U);
    EXPECT_GT(std::ranges::max(poses, {}, &Pose::x).x, poses.front().x + 16 * 64);
    EXPECT_LT(std::ranges::min(poses, {}, &Pose::y).y, poses.front().y - 16 * 64);
    EXPECT_GT(std::ranges::count(poses, "sAttackLeft", &Pose::sprite), 0);
}

TEST_F(Play, AKeyReboundInTheMenuWorksAfterARestart) {
    ASSERT_NO_FATAL_FAILURE(open_level());
    display->xdotool({"key", "Tab", "Up", "Up", "Return", "Down", "Down", "Down", "Down", "Return", "j"});
    ASSERT_TRUE(eventually([&] { return scratch.read("data/save.txt").find(" J\n") != std::string::npos; }));
    game->signal(SIGKILL);
    game->wait();
    std::filesystem::remove(scratch.path("live.digest"));

    ASSERT_NO_FATAL_FAILURE(open_level());
    hold("j", 8);
    const std::vector<Pose> poses = recorded_poses();
    EXPECT_LT(std::ranges::min(poses, {}, &Pose::y).y, poses.front().y - 16 * 64);
}

TEST_F(Play, TheRecordingSurvivesAKill) {
    ASSERT_NO_FATAL_FAILURE(open_level());
    display->xdotool({"keydown", "Right"});
    wait_frames(15);
    game->signal(SIGKILL);
    EXPECT_EQ(game->wait().status, 128 + SIGKILL);
    EXPECT_GE(frames(), 25);
    EXPECT_TRUE(has_text(scratch.read("run.txt"), "press right"));
    EXPECT_TRUE(replayed_digest().starts_with(scratch.read("live.digest")));
}

TEST_F(Play, LosingFocusHoldsTheRunAndLetsGoOfKeys) {
    ASSERT_NO_FATAL_FAILURE(open_level());
    display->xdotool({"keydown", "Left"});
    ASSERT_TRUE(eventually([&] { return has_recorded("press left"); }));
    display->xdotool({"windowunmap", "--sync", window});
    display->xdotool({"keyup", "Left", "windowmap", "--sync", window, "windowfocus", "--sync", window});
    // A run that went on would have heard of the release by the time that F12 is answered.
    display->xdotool({"key", "F12"});
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path("data/screenshots")); }));
    EXPECT_FALSE(has_recorded("release left"));
    display->xdotool({"key", "Down"});
    EXPECT_TRUE(eventually([&] { return has_recorded("release left"); }));
}

class OnLayout : public Play, public testing::WithParamInterface<const char*> {
protected:
    /// X numbers keys by place, eight above Linux.
    void press_at(int linux_code) { display->xdotool({"key", std::to_string(linux_code + 8)}); }
};

INSTANTIATE_TEST_SUITE_P(Real, OnLayout, testing::Values("us", "fr", "de", "ru"));

TEST_P(OnLayout, TheStudyKeysAndTheOriginalsKeysWork) {
    if (run_command(display->wrap({"setxkbmap", GetParam()})).status != 0) GTEST_SKIP() << "needs setxkbmap";
    constexpr int comma = 51, period = 52, slash = 53, alt = 56, caps_lock = 58, iso = 86, x = 45, t = 20;
    scratch.write("data/save.txt", "whipcrack-save 1\nkeys.item alt\nkeys.flare 20\nkeys.pay 226\nend\n");
    ASSERT_NO_FATAL_FAILURE(open_level(false));
    for (const auto& [code, name] : {std::pair{alt, "alt"}, {caps_lock, "20"}, {iso, "226"}, {x, "X"}}) {
        press_at(code);
        EXPECT_TRUE(eventually([&] { return has_recorded(std::string("release ") + name + '\n'); })) << name;
    }
    // Frozen, the digest has a line for each frame up to the one last played.
    press_at(slash);
    display->xdotool({"key", "F12"});
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path("data/screenshots")); }));
    const int frozen_at = frames();
    for (const int code : {comma, comma, comma, period}) press_at(code);
    EXPECT_TRUE(eventually([&] { return frames() == frozen_at - 2; })) << frames() << " of " << frozen_at;
    // The timeline's S saves a replay.
    press_at(t);
    press_at(31);
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path("data/replays")); }));
}

TEST_F(Play, AResizedWindowScalesByWholePixels) {
    ASSERT_NO_FATAL_FAILURE(open_welcome());
    display->xdotool({"windowsize", "--sync", window, "900", "500", "windowmove", "--sync", window, "0", "0"});
    EXPECT_TRUE(eventually([&] { return shows(welcome, 2, 130, 10); }));
    game->signal(SIGTERM);
    EXPECT_EQ(game->wait().status, 0);
    EXPECT_FALSE(std::filesystem::exists(scratch.path("run.txt")));
}

TEST_F(Play, AMissingLibraryOfTheDesktopsIsNamed) {
    using Variables = std::vector<std::string>;
    for (const auto& [library, desktop] :
         {std::pair{"libXext.so.6", Variables{}},
          {"libxkbcommon.so.0", {"SDL_VIDEODRIVER=", "DISPLAY=", "WAYLAND_DISPLAY=none"}}}) {
        scratch.write(std::string("broken/") + library, "");
        Variables variables = desktop;
        variables.push_back("LD_LIBRARY_PATH=" + scratch.path("broken"));
        launch({}, variables);
        const Outcome outcome = game->wait();
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(has_text(outcome.err, std::string(library) + " is missing"));
    }
}

TEST_F(Play, AReplayPlaysByItselfWithSound) {
    scratch.write("run.txt", "seed 7\nstart level 1\nframes 45\n5 hold X 2\n20 hold Z 5\n");
    launch({"--replay", scratch.path("run.txt")},
           {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + scratch.path("sound.raw")});
    EXPECT_EQ(game->wait().status, 0);
    EXPECT_EQ(frames(), 45);
    EXPECT_EQ(scratch.read("live.digest"), replayed_digest());
    EXPECT_NE(scratch.read("sound.raw").find_first_not_of('\0'), std::string::npos);
}

}  // namespace
}  // namespace whipcrack
