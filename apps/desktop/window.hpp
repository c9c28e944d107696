#pragma once

#include <SDL.h>

#include <memory>
#include <utility>

#include "content/pack.hpp"

namespace whipcrack {

/// Keeps SDL running. Throws BadInput if there is no display.
class Video {
public:
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }

    /// Whether its windows are ones that nobody can see or close.
    static bool is_unseen();
};

/// Shows a picture as large as fits, centred on black.
class Window {
public:
    /// It opens at `scale`, or as near as the desktop has room for.
    Window(int scale, bool full_screen);

    void switch_full_screen();
    bool is_full_screen() const;
    void set_scale(int scale);
    /// Where a point of the window is on the 320x240 screen. It may be off the screen's edge.
    std::pair<double, double> place_of(int x, int y) const;
    /// In full screen the pointer is hidden while the keys are in use.
    void show_pointer(bool wanted) const;
    /// With `whole_pixels`, it keeps to a whole multiple of 320x240.
    void show(const Picture& picture, bool whole_pixels = true);

private:
    struct Destroy {
        void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
        void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    };

    using Texture = std::unique_ptr<SDL_Texture, Destroy>;

    void fit(Texture& texture, SDL_TextureAccess access, int width, int height, SDL_ScaleMode mode) const;
    /// Where the screen is drawn, in the display's own pixels.
    SDL_Rect place() const;

    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
    Texture texture_;
    Texture enlarged_;
    bool whole_pixels_ = true;
};

}  // namespace whipcrack
