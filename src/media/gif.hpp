// A looping GIF. It is written here, not by a library or ffmpeg, so that the game can save one on any platform.
#pragma once

#include <string>

#include "content/pack.hpp"
#include "engine/box.hpp"

namespace whipcrack {

class GifWriter {
public:
    /// Shows an opaque picture for so many of the game's frames. All must be of one size.
    void add(const Picture& picture, int frames = 1);

    /// The file, once at least one picture has been added.
    [[nodiscard]] std::string bytes() const { return bytes_ + ';'; }

private:
    void add_number(int number);
    void add_patch(const Picture& picture, const Box& patch);

    std::string bytes_;
    Picture shown_;
    int frames_ = 0;
};

}  // namespace whipcrack
