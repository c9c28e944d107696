// What a front end tells the shell of keys, pads and the pointer.
#pragma once

#include <optional>
#include <string>

#include "engine/input/buttons.hpp"
#include "formats/save/tool_bindings.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

/// Buttons by their places on a standard pad. Up to RightStick, their numbers are those of the save.
enum class PadButton : std::uint8_t {
    None,
    West,
    South,
    East,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
    Extra,  ///< The thirteenth of an unmapped pad. Later ones follow it.
};

constexpr bool is_direction(PadButton button) { return button >= PadButton::Up && button <= PadButton::Right; }

/// Keys that the shell uses and the game does not.
namespace key {
inline constexpr Button right_mouse = 2;
inline constexpr Button tab = 9;
inline constexpr Button control = 17;
inline constexpr Button alt = 18;
inline constexpr Button pause = 19;
inline constexpr Button space = 32;
inline constexpr Button page_up = 33;
inline constexpr Button page_down = 34;
inline constexpr Button end = 35;
inline constexpr Button home = 36;
inline constexpr Button left = 37;
inline constexpr Button right = 39;
inline constexpr Button insert = 45;
inline constexpr Button left_system = 91;
inline constexpr Button right_system = 92;
inline constexpr Button equals = 187;
inline constexpr Button comma = 188;
inline constexpr Button minus = 189;
inline constexpr Button period = 190;
inline constexpr Button slash = 191;
constexpr Button function(int number) { return static_cast<Button>(111 + number); }
}  // namespace key

struct Event {
    enum class Type : std::uint8_t {
        KeyDown,
        KeyUp,
        PadDown,
        PadUp,
        TouchDown,  ///< Of a control drawn on a touch screen.
        TouchUp,
        PointerMove,
        PointerDown,
        PointerUp,
        Wheel,
        Text,  ///< Sent only while the shell takes text.
        Paste,
        FocusLost,
        PadFound,
        PadLost,
    };

    Type type = Type::FocusLost;
    int source = 0;     ///< Tells apart all that can be held at once.
    Button button = 0;  ///< Of a key or the mouse, or 0 for a key with no code.
    /// Of a key. A front end gives this or `button`, and the shell fills in the other from the host's layout.
    KeyPlace place = KeyPlace::Unknown;
    /// The shell fills it in on a press. A button of the front end's own sends a KeyDown with this alone.
    std::optional<ToolKey> tool;
    PadButton pad = PadButton::None;
    Action touch = Action::Up;
    bool repeat = false;
    bool control = false;
    bool shift = false;
    bool by_finger = false;  ///< A pointer or a key that is really a touch of the screen.
    bool unmapped = false;   ///< The pad's buttons are known only by number.
    double x = 0;            ///< The pointer, in pixels of the 320x240 screen.
    double y = 0;
    int notches = 0;   ///< Of the wheel, upward.
    std::string text;  ///< UTF-8.

    [[nodiscard]] bool is_key(Button code) const { return type == Type::KeyDown && button == code; }
    [[nodiscard]] bool is_pad(PadButton place) const { return type == Type::PadDown && pad == place; }
    [[nodiscard]] bool is_click(Button code) const { return type == Type::PointerDown && button == code; }
    [[nodiscard]] bool is_press() const {
        return type == Type::KeyDown || type == Type::PadDown || type == Type::TouchDown || type == Type::PointerDown;
    }
    [[nodiscard]] bool is_release() const {
        return type == Type::KeyUp || type == Type::PadUp || type == Type::TouchUp || type == Type::PointerUp;
    }
};

/// What a press means in a menu, whatever it was made with.
enum class Move : std::uint8_t { Up, Down, Left, Right, Choose, Back };
std::optional<Move> move_of(const Event& event);

/// The menu's key, a pad's Back button, or a right click.
bool calls_menu(const Event& event);

}  // namespace whipcrack
