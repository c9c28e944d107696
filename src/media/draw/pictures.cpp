#include "media/draw/pictures.hpp"

namespace whipcrack {

Picture enlarged_part(const Picture& picture, const Box& part, int scale) {
    Picture made{(part.right - part.left + 1) * scale, (part.bottom - part.top + 1) * scale, {}};
    made.pixels.resize(static_cast<std::size_t>(made.width) * static_cast<std::size_t>(made.height));
    auto to = made.pixels.begin();
    for (int y = 0; y < made.height; ++y) {
        const auto row = picture.pixels.begin() + (static_cast<std::ptrdiff_t>(part.top + (y / scale)) * picture.width);
        for (int x = part.left; x <= part.right; ++x) to = std::fill_n(to, scale, row[x]);
    }
    return made;
}

Picture halved(const Picture& picture) {
    Picture half{picture.width / 2, picture.height / 2, {}};
    half.pixels.reserve(picture.pixels.size() / 4);
    for (std::ptrdiff_t y = 0; y < half.height; ++y)
        for (std::ptrdiff_t x = 0; x < half.width; ++x)
            half.pixels.push_back(picture.pixels.begin()[2 * ((y * picture.width) + x)]);
    return half;
}

}  // namespace whipcrack
