#include "desktop/keys.hpp"

#include <array>
#include <span>

namespace whipcrack {
namespace {

/// Keys that are numbered in step in SDL and in Windows.
struct KeyRun {
    int first = 0;
    int button = 0;
    int count = 1;
};

constexpr auto by_meaning = std::to_array<KeyRun>({
    {SDLK_a, 'A', 26},     {SDLK_0, '0', 10},     {SDLK_F1, 112, 12},
    {SDLK_KP_1, 97, 9},    {SDLK_KP_0, 96},       {SDLK_BACKSPACE, 8},
    {SDLK_TAB, 9},         {SDLK_RETURN, 13},     {SDLK_KP_ENTER, 13},
    {SDLK_LSHIFT, 16},     {SDLK_RSHIFT, 16},     {SDLK_LCTRL, 17},
    {SDLK_RCTRL, 17},      {SDLK_PAUSE, 19},      {SDLK_ESCAPE, 27},
    {SDLK_SPACE, 32},      {SDLK_PAGEUP, 33},     {SDLK_PAGEDOWN, 34},
    {SDLK_END, 35},        {SDLK_HOME, 36},       {SDLK_LEFT, 37},
    {SDLK_UP, 38},         {SDLK_RIGHT, 39},      {SDLK_DOWN, 40},
    {SDLK_INSERT, 45},     {SDLK_DELETE, 46},     {SDLK_KP_MULTIPLY, 106},
    {SDLK_KP_PLUS, 107},   {SDLK_KP_MINUS, 109},  {SDLK_KP_PERIOD, 110},
    {SDLK_KP_DIVIDE, 111}, {SDLK_SEMICOLON, 186}, {SDLK_EQUALS, 187},
    {SDLK_COMMA, 188},     {SDLK_MINUS, 189},     {SDLK_PERIOD, 190},
    {SDLK_SLASH, 191},     {SDLK_BACKQUOTE, 192}, {SDLK_LEFTBRACKET, 219, 3},
    {SDLK_QUOTE, 222},
});

constexpr auto by_position =
    std::to_array<KeyRun>({{SDL_SCANCODE_A, 'A', 26}, {SDL_SCANCODE_1, '1', 9}, {SDL_SCANCODE_0, '0'}});

constexpr auto on_mouse = std::to_array<KeyRun>({{SDL_BUTTON_LEFT, 1}, {SDL_BUTTON_RIGHT, 2}, {SDL_BUTTON_MIDDLE, 4}});

std::optional<Button> look_up(std::span<const KeyRun> runs, int key) {
    for (const auto& [first, button, count] : runs)
        if (key >= first && key < first + count) return static_cast<Button>(button + (key - first));
    return std::nullopt;
}

}  // namespace

std::optional<Button> button_of(const SDL_Keysym& key) {
    const auto button = look_up(by_meaning, key.sym);
    return button ? button : look_up(by_position, key.scancode);
}

std::optional<Button> button_of_mouse(int button) { return look_up(on_mouse, button); }

bool is_for_the_desktop(const SDL_Keysym& key) {
    return key.sym == SDLK_LALT || key.sym == SDLK_RALT || key.sym == SDLK_LGUI || key.sym == SDLK_RGUI;
}

}  // namespace whipcrack
