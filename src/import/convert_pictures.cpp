#include <fmt/format.h>

#include "content/art/paint.hpp"
#include "content/names.hpp"
#include "content/png.hpp"
#include "content/silhouette.hpp"
#include "import/bytes.hpp"
#include "import/convert.hpp"

namespace whipcrack {
namespace {

/// Reads the header that images and masks share. Nothing is allocated until it agrees with the rules.
void expect_size(Cursor& in, std::string_view name, int width, int height) {
    in.skip_numbers(1);
    const int found_width = in.number();
    const int found_height = in.number();
    if (found_width > picture_side_limit || found_height > picture_side_limit) {
        throw Unusable(fmt::format("{} is {}x{}, past the limit of {} pixels a side", name, found_width, found_height,
                                   picture_side_limit));
    }
    if (found_width != width || found_height != height) {
        refuse_other_version(fmt::format("its {} is {}x{}, not {}x{}", name, found_width, found_height, width, height));
    }
}

Picture read_image(Cursor& in, std::string_view name, int width, int height) {
    expect_size(in, name, width, height);
    Cursor pixels(in.block(), damaged_complaint);
    return painting::generate(width, height, [&](int, int) {
        const std::uint32_t argb = pixels.unsigned_number();
        return (argb & 0xff00ff00U) | (argb & 0xffU) << 16U | (argb >> 16U & 0xffU);
    });
}

Picture read_mask(Cursor& in, const SpriteInfo& sprite) {
    expect_size(in, sprite.name, sprite.width, sprite.height);
    in.skip_numbers(4);  // Its box, which is a rule.
    return painting::generate(sprite.width, sprite.height, [&](int, int) { return in.flag() ? 0xffffffffU : 0U; });
}

void read_sprite(Cursor in, std::size_t index, Pack& pack) {
    const SpriteInfo& sprite = sprite_table[index];
    const int origin_x = in.number();
    const int origin_y = in.number();
    if (origin_x != sprite.origin_x || origin_y != sprite.origin_y) {
        refuse_other_version(fmt::format("its {} has another origin", sprite.name));
    }
    if (const int count = in.count(); count != sprite.frames) {
        refuse_other_version(fmt::format("its {} has {} frame(s), not {}", sprite.name, count, sprite.frames));
    }
    std::vector<Picture> frames(static_cast<std::size_t>(sprite.frames));
    for (Picture& frame : frames) frame = read_image(in, sprite.name, sprite.width, sprite.height);
    pack.sprites[index] = painting::side_by_side(frames);
    if (sprite.silhouette_count() == 0) return;

    const bool mask_for_each_frame = in.flag();
    std::vector<Picture> masks(mask_for_each_frame ? frames.size() : 1);
    if (std::ssize(masks) != sprite.silhouette_count()) {
        refuse_other_version(fmt::format("its {} collides in another way", sprite.name));
    }
    for (Picture& mask : masks) mask = read_mask(in, sprite);
    pack.silhouettes[index] = silhouettes_from_masks(sprite, painting::side_by_side(masks));
}

}  // namespace

void convert_pictures(const Resources& game, Pack& pack) {
    for (const auto& [name, body] : game.sprites) {
        const Sprite sprite = sprite_named(name);
        if (sprite != Sprite::None) read_sprite({body, damaged_complaint}, static_cast<std::size_t>(sprite), pack);
    }
    for (const auto& [name, body] : game.backgrounds) {
        const Background background = background_named(name);
        if (background == Background::None) continue;
        const auto index = static_cast<std::size_t>(background);
        Cursor in(body, damaged_complaint);
        pack.backgrounds[index] = read_image(in, name, background_table[index].width, background_table[index].height);
    }
}

}  // namespace whipcrack
