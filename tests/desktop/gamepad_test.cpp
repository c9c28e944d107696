// A virtual pad, through SDL and a real window.

#include <SDL.h>
#include <gtest/gtest.h>

#include <deque>

#include "content/load.hpp"
#include "desktop/desktop.hpp"
#include "desktop/display.hpp"
#include "game/world/world.hpp"
#include "shell/app.hpp"
#include "shell/run/run_page.hpp"

namespace whipcrack {

namespace {

class Gamepad : public testing::Test {
protected:
    using Step = std::function<void(Shell&)>;

    void SetUp() override {
        if (!VirtualDisplay::is_installed()) GTEST_SKIP() << "needs Xvfb and xdotool";
        SDL_setenv("DISPLAY", display.emplace().name().c_str(), 1);
        SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    }

    void then(const Step& step) { steps.push_back(step); }
    void plug_in() {
        then([this](Shell&) {
            pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_MAX, 0));
        });
    }
    void set(SDL_GameControllerButton button, Uint8 state) {
        then([=, this](Shell&) { SDL_JoystickSetVirtualButton(pad, button, state); });
    }
    void tap(SDL_GameControllerButton button, int times = 1) {
        for (int count = 0; count < 2 * times; ++count) set(button, count % 2 == 0 ? SDL_PRESSED : SDL_RELEASED);
    }

    /// Starts the program, and takes a step once the one before has had time to reach the game.
    void run_steps() {
        Desktop desktop;
        App shell(desktop, scratch.folder(), builtin_pack(Parts::Silent));
        shell.play({{.setup = setup_for_level(7, 1)}});
        shell.work_on([&, ticks = 0]() mutable {
            SDL_PumpEvents();
            if (SDL_HasEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERDEVICEREMAPPED) == SDL_TRUE || ++ticks % 2 != 0)
                return false;
            steps.front()(shell);
            steps.pop_front();
            if (steps.empty()) shell.quit();
            return steps.empty();
        });
        desktop.run(shell, false, {});
    }

    static const World& world(const Shell& shell) { return shell.run()->tape().world(); }

    Scratch scratch;
    std::optional<VirtualDisplay> display;
    std::deque<Step> steps;
    SDL_Joystick* pad = nullptr;
};

TEST_F(Gamepad, ARebindingLastsAcrossARestartAndUnpluggingLetsGo) {
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_BACK);
    tap(SDL_CONTROLLER_BUTTON_DPAD_UP, 2);
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 8);
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_Y);
    run_steps();

    plug_in();
    then([](Shell& shell) { EXPECT_EQ(shell.message(), "GAMEPAD CONNECTED"); });
    tap(SDL_CONTROLLER_BUTTON_Y);
    then([](Shell& shell) { EXPECT_EQ(world(shell).run.bombs, 3); });
    then([this](Shell&) { SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX); });
    then([](Shell& shell) { EXPECT_TRUE(world(shell).buttons.down[key::right]); });
    then([](Shell&) { SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1); });
    then([](Shell& shell) { EXPECT_EQ(shell.run()->transport().state, Transport::State::Ready); });
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_X);
    then([](Shell& shell) { EXPECT_FALSE(world(shell).buttons.down[key::right]); });
    run_steps();
}

TEST_F(Gamepad, OneWithNoMappingIsAnnouncedAndPlays) {
    then([this](Shell&) {
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 10, 1));
        ASSERT_FALSE(SDL_IsGameController(SDL_NumJoysticks() - 1));
    });
    then([](Shell& shell) { EXPECT_TRUE(shell.message().starts_with("UNKNOWN GAMEPAD")); });
    then([this](Shell&) { SDL_JoystickSetVirtualButton(pad, 6, SDL_PRESSED); });
    then([this](Shell&) { SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_LEFT); });
    then([this](Shell&) { SDL_JoystickSetVirtualAxis(pad, 1, SDL_JOYSTICK_AXIS_MAX); });
    then([](Shell& shell) {
        EXPECT_EQ(world(shell).run.bombs, 3);
        EXPECT_TRUE(world(shell).buttons.down[key::left] && world(shell).buttons.down[key::down]);
    });
    then([](Shell&) { SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1); });
    then([](Shell& shell) { EXPECT_EQ(shell.run()->transport().state, Transport::State::Ready); });
    run_steps();
}

}  // namespace

}  // namespace whipcrack
