// Pictures that are shrunk once and kept.
#pragma once

#include <memory>
#include <vector>

#include "media/draw/canvas.hpp"

namespace whipcrack {

/// The pictures that it is shown must outlive it. A Patch holds until it is next asked, and its pixels until `tidy_up`.
class Patches {
public:
    /// Painting goes four pixels at a time, so every row has room to be overrun.
    static constexpr int row_margin = 3;

    /// A source at one size. Its pixels are multiplied by their alpha, and three clear ones follow each row.
    struct Patch {
        const Colour* pixels = nullptr;
        std::uint8_t clear_above = 0;  ///< These two count rows, in one that is no taller than a cell.
        std::uint8_t shown = 0;
        bool opaque = false;
    };

    Patches() { forget(); }
    Patches(const Patches&) = delete;
    Patches(Patches&&) = default;
    Patches& operator=(const Patches&) = delete;
    Patches& operator=(Patches&&) = default;
    ~Patches() = default;

    [[gnu::always_inline]] const Patch& of(const Canvas::Source& source, int width, int height, bool mirrored) {
        const auto pair = [](int high, int low) {
            return (static_cast<std::uint64_t>(high) << 15) | static_cast<std::uint64_t>(low);
        };
        const Key key{source.picture->pixels.data() + (source.top * source.picture->width) + source.left,
                      (pair(source.width, source.height) << 31) | (pair(width, height) << 1) | (mirrored ? 1 : 0)};
        const std::size_t known = by_hash_[place_of(key)];
        return known != 0 ? entries_[known].patch : add(key, source, width, height, mirrored);
    }

    /// Quicker, for one frame of a sprite. That shrinks to one of two widths and one of two heights.
    [[gnu::always_inline]] const Patch& of_frame(Sprite sprite, int frame, const Pack& pack, int width, int height,
                                                 bool mirrored) {
        Patch& patch = by_frame_[(8 * (first_frames[index_of(sprite)] + static_cast<std::size_t>(frame))) +
                                 static_cast<unsigned>((mirrored ? 4 : 0) + (2 * (width & 1)) + (height & 1))];
        if (patch.pixels == nullptr) [[unlikely]]
            patch = of_frame_by_hash(sprite, frame, pack, width, height, mirrored);
        return patch;
    }

    /// Only its address matters, which no other can have while it is kept.
    using Edition = std::shared_ptr<const bool>;
    /// Frees the pixels that it has had to forget.
    const Edition& tidy_up() {
        if (!forgotten_.empty()) [[unlikely]] {
            forgotten_.clear();
            edition_ = std::make_shared<const bool>();
        }
        return edition_;
    }

private:
    static constexpr int table_bits = 13;

    /// How many frames come before each sprite's.
    static constexpr auto first_frames = [] {
        std::array<std::uint16_t, sprite_count + 1> counts{};
        for (std::size_t index = 0; index < sprite_count; ++index)
            counts[index + 1] = static_cast<std::uint16_t>(counts[index] + std::max(sprite_table[index].frames, 1));
        return counts;
    }();

    struct Key {
        const Colour* source = nullptr;
        std::uint64_t shape = 0;

        bool operator==(const Key&) const = default;
    };
    struct Entry {
        Key key;
        Patch patch;
    };

    /// Where it is in `by_hash_`, or would go.
    [[nodiscard, gnu::always_inline]] std::size_t place_of(Key key) const {
        const std::uint64_t hash =
            (std::bit_cast<std::uintptr_t>(key.source) + (key.shape * 0x10001)) * 0x9E3779B97F4A7C15U;
        for (std::size_t at = hash >> (64 - table_bits);; at = (at + 1) % (std::size_t{1} << table_bits))
            if (entries_[by_hash_[at]].key == key || by_hash_[at] == 0) return at;
    }

    void forget();
    const Patch& add(Key key, const Canvas::Source& source, int width, int height, bool mirrored);
    Patch of_frame_by_hash(Sprite sprite, int frame, const Pack& pack, int width, int height, bool mirrored);

    std::vector<Entry> entries_;          ///< The first is no patch.
    std::vector<std::uint16_t> by_hash_;  ///< Places in those.
    std::vector<Patch> by_frame_;
    std::vector<std::vector<Colour>> shrunken_;
    std::vector<std::vector<Colour>> forgotten_;
    Edition edition_ = std::make_shared<const bool>();
};

/// The mean of what lies under one pixel of the source at another size.
Colour mean_under(const Canvas::Source& source, int x, int y, int width, int height);

}  // namespace whipcrack
