#include "desktop/gamepads.hpp"

#include "shell/shell.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

namespace {

PadButton place_of(std::size_t button) {
    using enum PadButton;
    // Indexed by SDL_GameControllerButton.
    constexpr std::array places{South,      East,         West,          North, Back, None, Start, LeftStick,
                                RightStick, LeftShoulder, RightShoulder, Up,    Down, Left, Right};
    return button < places.size() ? places[button] : None;
}

std::optional<Pads::Axis> axis_of(int axis) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return Pads::Axis::Across;
        case SDL_CONTROLLER_AXIS_LEFTY: return Pads::Axis::Down;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return Pads::Axis::LeftTrigger;
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return Pads::Axis::RightTrigger;
        default: return std::nullopt;
    }
}

}  // namespace

Gamepads::Gamepads() {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        warn(fmt::format("playing without gamepads: {}", SDL_GetError()));
}

bool Gamepads::take(const SDL_Event& event, Shell& shell) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameControllerOpen(event.cdevice.which) != nullptr) shell.say("GAMEPAD CONNECTED");
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        pads_.unplug(event.cdevice.which);
        shell.say("GAMEPAD DISCONNECTED");
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const PadButton place = place_of(event.cbutton.button); place != PadButton::None)
            pads_.set_button(event.cbutton.which, place, event.cbutton.state == SDL_PRESSED);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        if (const auto axis = axis_of(event.caxis.axis))
            pads_.set_axis(event.caxis.which, *axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
    } else {
        return false;
    }
    pass_on(shell);
    return true;
}

void Gamepads::tick(Shell& shell) {
    pads_.tick();
    pass_on(shell);
}

void Gamepads::pass_on(Shell& shell) {
    for (const Event& event : pads_.take_events()) shell.handle(event);
}

}  // namespace whipcrack
