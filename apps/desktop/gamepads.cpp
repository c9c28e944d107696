#include "desktop/gamepads.hpp"

#include "shell/run/shell.hpp"
#include "storage/warn.hpp"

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

void Gamepads::open(int device) {
    const SDL_JoystickID pad = SDL_JoystickGetDeviceInstanceID(device);
    if (SDL_IsGameController(device) == SDL_TRUE) {
        if (SDL_GameControllerOpen(device) != nullptr) pads_.plug_in(pad, true);
        return;
    }
    SDL_Joystick* const joystick = SDL_JoystickOpen(device);
    if (joystick == nullptr) return warn(fmt::format("cannot use a gamepad: {}", SDL_GetError()));
    // A laptop's tilt sensor is a joystick too, and would steer.
    if (SDL_JoystickNumButtons(joystick) <= 0) return SDL_JoystickClose(joystick);
    unmapped_.insert(pad);
    pads_.plug_in(pad, false);
}

void Gamepads::close(SDL_JoystickID pad) {
    if (unmapped_.erase(pad) > 0) SDL_JoystickClose(SDL_JoystickFromInstanceID(pad));
    else if (SDL_GameController* const mapped = SDL_GameControllerFromInstanceID(pad)) SDL_GameControllerClose(mapped);
    else return;
    pads_.unplug(pad);
}

void Gamepads::take_unmapped(const SDL_Event& event) {
    if (event.type == SDL_JOYAXISMOTION && unmapped_.contains(event.jaxis.which) && event.jaxis.axis < 2) {
        pads_.set_axis(event.jaxis.which, event.jaxis.axis == 0 ? Pads::Axis::Across : Pads::Axis::Down,
                       event.jaxis.value / double{SDL_JOYSTICK_AXIS_MAX});
    } else if (event.type == SDL_JOYHATMOTION && unmapped_.contains(event.jhat.which)) {
        using enum PadButton;
        for (const auto& [way, bit] :
             {std::pair{Up, SDL_HAT_UP}, {Down, SDL_HAT_DOWN}, {Left, SDL_HAT_LEFT}, {Right, SDL_HAT_RIGHT}})
            pads_.set_button(event.jhat.which, way, (event.jhat.value & bit) != 0);
    } else if ((event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) &&
               unmapped_.contains(event.jbutton.which)) {
        pads_.set_numbered_button(event.jbutton.which, event.jbutton.button, event.jbutton.state == SDL_PRESSED);
    }
}

bool Gamepads::take(const SDL_Event& event, Shell& shell) {
    if (event.type == SDL_JOYDEVICEADDED) {
        open(event.jdevice.which);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
        close(event.jdevice.which);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const PadButton place = place_of(event.cbutton.button); place != PadButton::None)
            pads_.set_button(event.cbutton.which, place, event.cbutton.state == SDL_PRESSED);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        if (const auto axis = axis_of(event.caxis.axis))
            pads_.set_axis(event.caxis.which, *axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
    } else if (event.type >= SDL_JOYAXISMOTION && event.type <= SDL_JOYBUTTONUP) {
        take_unmapped(event);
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
