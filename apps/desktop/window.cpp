#include "desktop/window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "content/bad_input.hpp"
#include "media/render.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

[[noreturn]] void cannot_open(std::string_view cause) {
    throw BadInput(fmt::format("cannot open a window: {}. 'whipcrack replay' plays a replay without one.", cause));
}

template <class Thing>
Thing* made(Thing* thing) {
    if (thing == nullptr) cannot_open(SDL_GetError());
    return thing;
}

int scale_that_fits(int width, int height) {
    return std::max(1, std::min(width / screen_width, height / screen_height));
}

}  // namespace

Video::Video() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) cannot_open(fmt::format("there is no display ({})", SDL_GetError()));
    // Left to itself, SDL falls back on a window that nobody can see or close.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        SDL_Quit();
        cannot_open("there is no display");
    }
}

Window::Window(int scale, bool full_screen) {
    if (SDL_Rect room; SDL_GetDisplayUsableBounds(0, &room) == 0)
        scale = std::min(scale, scale_that_fits(room.w, room.h));
    window_.reset(
        made(SDL_CreateWindow("Whipcrack", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * screen_width,
                              scale * screen_height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    renderer_.reset(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
    texture_.reset(made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STREAMING,
                                          screen_width, screen_height)));
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    SDL_SetWindowMinimumSize(window_.get(), screen_width, screen_height);
    SDL_StopTextInput();  // or an input method would take the letter keys
    if (full_screen) switch_full_screen();
}

bool Window::is_full_screen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

void Window::switch_full_screen() {
    if (SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
        warn(fmt::format("cannot switch full screen: {}", SDL_GetError()));
    show_pointer(false);
}

void Window::show_pointer(bool wanted) const { SDL_ShowCursor(wanted || !is_full_screen() ? SDL_ENABLE : SDL_DISABLE); }

SDL_Rect Window::place() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    const int scale = scale_that_fits(width, height);
    return {(width - scale * screen_width) / 2, (height - scale * screen_height) / 2, scale * screen_width,
            scale * screen_height};
}

SDL_Point Window::pixel_at(int x, int y) const {
    // A dense display has several pixels to each point of the window.
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
    const double density = static_cast<double>(pixels) / std::max(points, 1);
    const SDL_Rect screen = place();
    const auto along = [&](int point, int start) {
        return static_cast<int>(std::floor((point * density - start) * screen_width / screen.w));
    };
    return {along(x, screen.x), along(y, screen.y)};
}

void Window::show(const Picture& screen) {
    // Some desktops stall the drawing of a hidden window, and the game would stall with it.
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0) return;
    const SDL_Rect target = place();
    SDL_UpdateTexture(texture_.get(), nullptr, screen.pixels.data(), screen_width * int{sizeof(std::uint32_t)});
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace whipcrack
