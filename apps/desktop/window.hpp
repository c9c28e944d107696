#pragma once

#include <SDL.h>

#include <memory>

#include "content/pack.hpp"

namespace whipcrack {

/// Keeps SDL running. Throws BadInput if there is no display.
class Video {
public:
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
};

/// Shows the screen at the largest whole multiple of its size that fits, centred on black.
class Window {
public:
    /// It opens at `scale`, or as near as the desktop has room for.
    Window(int scale, bool full_screen);

    void switch_full_screen();
    bool is_full_screen() const;
    /// The pixel of the screen that lies at a point of the window. It may be off the screen's edge.
    SDL_Point pixel_at(int x, int y) const;
    /// In full screen the pointer is hidden while the keys are in use.
    void show_pointer(bool wanted) const;
    void show(const Picture& screen);

private:
    struct Destroy {
        void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
        void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    };

    /// Where the screen is drawn, in the display's own pixels.
    SDL_Rect place() const;

    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
    std::unique_ptr<SDL_Texture, Destroy> texture_;
};

}  // namespace whipcrack
