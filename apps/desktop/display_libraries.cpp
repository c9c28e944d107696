#include "desktop/display_libraries.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <initializer_list>
#include <string_view>

#include "platform/system.hpp"

namespace whipcrack {
namespace {

std::optional<std::string> first_missing(std::initializer_list<const char*> libraries) {
    for (const char* const name : libraries) {
        void* const library = SDL_LoadObject(name);
        if (library == nullptr) return fmt::format("the system's library {} is missing or broken", name);
        SDL_UnloadObject(library);
    }
    return std::nullopt;
}

std::string_view setting(const char* variable) {
    const char* const value = SDL_getenv(variable);
    return value != nullptr && !platform::is_windows ? value : "";
}

std::optional<std::string> fault_of(const char* variable, std::initializer_list<const char*> libraries) {
    if (setting(variable).empty()) return std::nullopt;
    return first_missing(libraries).value_or(fmt::format("there is no display at {}={}", variable, setting(variable)));
}

}  // namespace

std::string why_no_display() {
    if (auto fault = fault_of("DISPLAY", {"libX11.so.6", "libXext.so.6"})) return *fault;
    return fault_of("WAYLAND_DISPLAY", {"libwayland-client.so.0"}).value_or("there is no display");
}

std::optional<std::string> what_bars_starting() {
    const std::string_view driver = setting("SDL_VIDEODRIVER");
    const bool has_only_wayland = !setting("WAYLAND_DISPLAY").empty() && setting("DISPLAY").empty();
    if (driver.empty() ? !has_only_wayland : driver != "wayland") return std::nullopt;
    return first_missing({"libxkbcommon.so.0"});
}

std::optional<std::string> what_wayland_lacks() {
    if (auto fault = first_missing({"libwayland-egl.so.1", "libwayland-cursor.so.0", "libEGL.so.1"})) return fault;
    if (SDL_GL_LoadLibrary(nullptr) != 0) return fmt::format("Wayland needs a working EGL driver ({})", SDL_GetError());
    SDL_GL_UnloadLibrary();
    return std::nullopt;
}

}  // namespace whipcrack
