#include "desktop/window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/bad_input.hpp"
#include "content/png.hpp"
#include "desktop/display_libraries.hpp"
#include "media/draw/render.hpp"
#include "platform/system.hpp"
#include "storage/warn.hpp"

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

void give_icon(SDL_Window* window) {
    using namespace std::string_view_literals;
    constexpr std::string_view png =
#include "icon.inc"
        ;
    Picture icon = decode_png(png, "the icon");
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width, icon.height, 32,
                                           icon.width * int{sizeof(std::uint32_t)}, SDL_PIXELFORMAT_ABGR8888),
        SDL_FreeSurface);
    SDL_SetWindowIcon(window, surface.get());
}

int scale_that_fits(int width, int height) {
    return std::max(1, std::min(width / screen_width, height / screen_height));
}

int within_desktop(int scale) {
    SDL_Rect room;
    return SDL_GetDisplayUsableBounds(0, &room) == 0 ? std::min(scale, scale_that_fits(room.w, room.h)) : scale;
}

}  // namespace

Video::Video() {
    // A desktop finds the launcher, and so the name and the icon, by this id.
    for (const char* const variable : {"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"})
        SDL_setenv(variable, "whipcrack", 0);
    SDL_SetHint(SDL_HINT_APP_NAME, "Whipcrack");
    if (const auto fault = what_bars_starting()) cannot_open(*fault);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        const std::string error = SDL_GetError();
        cannot_open(fmt::format("{} ({})", why_no_display(), error));
    }
    std::optional<std::string> fault;
    // Left to itself, SDL falls back on a window that nobody can see or close.
    if (is_unseen() && SDL_getenv("SDL_VIDEODRIVER") == nullptr) fault = why_no_display();
    else if (std::string_view(SDL_GetCurrentVideoDriver()) == "wayland") fault = what_wayland_lacks();
    if (!fault) return;
    SDL_Quit();
    cannot_open(*fault);
}

bool Video::is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy";
}

Window::Window(int scale, bool full_screen) {
    scale = within_desktop(scale);
    window_.reset(
        made(SDL_CreateWindow("Whipcrack", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * screen_width,
                              scale * screen_height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    renderer_.reset(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));

    // On Windows, SDL takes the program's own icon, which has a picture for each size.
    if (!platform::is_windows) give_icon(window_.get());
    SDL_SetWindowMinimumSize(window_.get(), screen_width, screen_height);

    if (full_screen) switch_full_screen();
}

bool Window::is_full_screen() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0; }

void Window::switch_full_screen() {
    if (SDL_SetWindowFullscreen(window_.get(), is_full_screen() ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
        warn(fmt::format("cannot switch full screen: {}", SDL_GetError()));
    show_pointer(false);
}

void Window::set_scale(int scale) {
    SDL_SetWindowSize(window_.get(), within_desktop(scale) * screen_width, within_desktop(scale) * screen_height);
}

void Window::show_pointer(bool wanted) const { SDL_ShowCursor(wanted || !is_full_screen() ? SDL_ENABLE : SDL_DISABLE); }

SDL_Rect Window::place() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    const int wide = whole_pixels_ ? scale_that_fits(width, height) * screen_width
                                   : std::min(width, height * screen_width / screen_height);
    const int high = wide * screen_height / screen_width;
    return {(width - wide) / 2, (height - high) / 2, wide, high};
}

std::pair<double, double> Window::place_of(int x, int y) const {
    // A dense display has several pixels to each point of the window.
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
    const double density = static_cast<double>(pixels) / std::max(points, 1);
    const SDL_Rect screen = place();
    const auto along = [&](int point, int start) {
        return (point * density - start) * screen_width / std::max(screen.w, 1);
    };
    return {along(x, screen.x), along(y, screen.y)};
}

void Window::fit(Texture& texture, SDL_TextureAccess access, int width, int height, SDL_ScaleMode mode) const {
    SDL_Point size{};
    if (texture) SDL_QueryTexture(texture.get(), nullptr, nullptr, &size.x, &size.y);
    if (size.x == width && size.y == height) return;
    texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ABGR8888, access, width, height));
    if (texture) SDL_SetTextureScaleMode(texture.get(), mode);
}

void Window::show(const Picture& picture, bool whole_pixels) {
    whole_pixels_ = whole_pixels;
    // Some desktops stall the drawing of a hidden window, and the game would stall with it.
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0) return;
    const SDL_Rect target = place();
    fit(texture_, SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height, SDL_ScaleModeNearest);
    SDL_Texture* shown = made(texture_.get());
    SDL_UpdateTexture(shown, nullptr, picture.pixels.data(), picture.width * int{sizeof(std::uint32_t)});
    if (target.w % picture.width != 0) {
        // Enlarging sharply and then shrinking smoothly keeps the pixels both crisp and even.
        const int times = (target.w / picture.width) + 1;
        fit(enlarged_, SDL_TEXTUREACCESS_TARGET, times * picture.width, times * picture.height, SDL_ScaleModeLinear);
        if (enlarged_ && SDL_SetRenderTarget(renderer_.get(), enlarged_.get()) == 0) {
            SDL_RenderCopy(renderer_.get(), shown, nullptr, nullptr);
            SDL_SetRenderTarget(renderer_.get(), nullptr);
            shown = enlarged_.get();
        }
    }
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), shown, nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace whipcrack
