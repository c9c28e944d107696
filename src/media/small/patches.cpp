#include "media/small/patches.hpp"

#include <algorithm>
#include <iterator>

#include "engine/store/cells.hpp"

namespace whipcrack {
namespace {

/// How much of pixel `from` of `from_size` lies in pixel `to` of `to_size`, out of `from_size`.
unsigned share_of(int from, int from_size, int to, int to_size) {
    return static_cast<unsigned>(std::min((from + 1) * to_size, (to + 1) * from_size) -
                                 std::max(from * to_size, to * from_size));
}

}  // namespace

Colour mean_under(const Canvas::Source& source, int x, int y, int width, int height) {
    std::array<std::uint64_t, 4> sums{};
    for (int v = y * source.height / height; v * height < (y + 1) * source.height; ++v) {
        const Colour* const line =
            source.picture->pixels.data() + ((source.top + v) * source.picture->width) + source.left;
        for (int u = x * source.width / width; u * width < (x + 1) * source.width; ++u) {
            const std::uint64_t weight = std::uint64_t{line[u] >> 24} * share_of(u, source.width, x, width) *
                                         share_of(v, source.height, y, height);
            for (unsigned part = 0; part < 4; ++part)
                sums[part] += weight * (((line[u] | colour::black) >> (8 * part)) & 255);
        }
    }
    const std::uint64_t whole = std::uint64_t{255} * static_cast<unsigned>(source.width * source.height);
    Colour mean = 0;
    for (unsigned part = 0; part < 4; ++part)
        mean |= static_cast<Colour>((sums[part] + (whole / 2)) / whole) << (8 * part);
    return mean;
}

void Patches::forget() {
    entries_.assign(1, {});
    by_hash_.assign(std::size_t{1} << table_bits, 0);
    by_frame_.assign(std::size_t{8} * first_frames.back(), {});
    std::ranges::move(shrunken_, std::back_inserter(forgotten_));
    shrunken_.clear();
}

[[gnu::noinline]] const Patches::Patch& Patches::add(Key key, const Canvas::Source& source, int width, int height,
                                                     bool mirrored) {
    if (entries_.size() > by_hash_.size() * 3 / 4) forget();
    std::vector<Colour>& pixels = shrunken_.emplace_back();
    pixels.reserve(static_cast<std::size_t>(width + row_margin) * static_cast<std::size_t>(height));
    Patch patch{.opaque = true};
    for (int y = 0; y < height; ++y) {
        Colour any = 0;
        for (int x = 0; x < width; ++x) {
            any |= pixels.emplace_back(mean_under(source, mirrored ? width - 1 - x : x, y, width, height));
            patch.opaque = patch.opaque && pixels.back() >= colour::black;
        }
        pixels.resize(pixels.size() + row_margin);
        if (any == 0 || y >= cell_size) continue;
        if (patch.shown == 0) patch.clear_above = static_cast<std::uint8_t>(y);
        patch.shown = static_cast<std::uint8_t>(y + 1 - patch.clear_above);
    }
    patch.pixels = pixels.data();
    by_hash_[place_of(key)] = static_cast<std::uint16_t>(entries_.size());
    return entries_.emplace_back(Entry{key, patch}).patch;
}

[[gnu::noinline]] Patches::Patch Patches::of_frame_by_hash(Sprite sprite, int frame, const Pack& pack, int width,
                                                           int height, bool mirrored) {
    const SpriteInfo& size = info(sprite);
    return of({&pack.sprites[index_of(sprite)], frame * size.width, 0, size.width, size.height}, width, height,
              mirrored);
}

}  // namespace whipcrack
