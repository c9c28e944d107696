#pragma once

#include <memory>
#include <string>

#include "content/pack.hpp"

struct st_gif;

namespace whipcrack {

/// A looping GIF.
class GifWriter {
public:
    /// Shows an opaque picture for so many of the game's frames. All must be of one size.
    void add(const Picture& picture, int frames = 1);

    /// Ends the file, which needs at least one picture.
    [[nodiscard]] const std::string& bytes();

private:
    void begin(const Picture& first);

    std::unique_ptr<std::string> bytes_ = std::make_unique<std::string>();  ///< The encoder points to it.
    std::unique_ptr<st_gif, int (*)(st_gif*)> encoder_{nullptr, nullptr};
    Picture shown_;
    int frames_ = 0;
};

}  // namespace whipcrack
