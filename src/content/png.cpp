#include "content/png.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <bit>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "base/bad_input.hpp"

namespace whipcrack {

static_assert(std::endian::native == std::endian::little, "a pixel's bytes must lie in the order red to alpha");

std::string encode_png(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (picture.pixels.empty() ||
        stbi_write_png_to_func(append, &bytes, picture.width, picture.height, 4, picture.pixels.data(), 0) == 0) {
        throw std::runtime_error(fmt::format("cannot encode a picture of {}x{}", picture.width, picture.height));
    }
    return bytes;
}

Picture decode_png(std::string_view bytes, std::string_view file) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    Picture picture;
    if (stbi_info_from_memory(data, size, &picture.width, &picture.height, nullptr) == 0) {
        throw BadInput(file, "not a PNG picture");
    }
    if (picture.width > picture_side_limit || picture.height > picture_side_limit) {
        throw BadInput(file, fmt::format("the picture is {}x{}, past the limit of {} pixels a side", picture.width,
                                         picture.height, picture_side_limit));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, size, &picture.width, &picture.height, nullptr, 4), stbi_image_free);
    if (!decoded) throw BadInput(file, "the PNG picture is damaged or cut short");
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * static_cast<std::size_t>(picture.height));
    std::memcpy(picture.pixels.data(), decoded.get(), picture.pixels.size() * sizeof(std::uint32_t));
    return picture;
}

}  // namespace whipcrack
