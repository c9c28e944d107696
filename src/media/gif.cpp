#include "media/gif.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <unordered_map>
#include <utility>

#include "game/game.hpp"
#include "media/pictures.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t most_colours = 256;

struct Indexed {
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> pixels;
};

/// Exact if the colours fit. If not, it drops their low bits until they do.
Indexed indexed(const Picture& picture) {
    for (unsigned dropped = 0;; ++dropped) {
        const std::uint32_t mask = ((0xFFU << dropped) & 0xFFU) * 0x010101U;
        Indexed made;
        std::unordered_map<std::uint32_t, std::uint8_t> known;
        std::uint32_t last = 0;
        for (const std::uint32_t pixel : picture.pixels) {
            if (std::exchange(last, pixel) == pixel && !made.pixels.empty()) {
                made.pixels.push_back(made.pixels.back());
                continue;
            }
            const auto [entry, is_new] = known.try_emplace(pixel & mask, made.palette.size());
            if (is_new) made.palette.push_back(pixel);
            if (made.palette.size() > most_colours) break;
            made.pixels.push_back(entry->second);
        }
        if (made.palette.size() <= most_colours) return made;
    }
}

/// The format's LZW, for pixels of `depth` bits.
std::string compressed(const std::vector<std::uint8_t>& pixels, unsigned depth) {
    constexpr unsigned most_codes = 4096;
    const unsigned restart = 1U << depth;
    unsigned next = restart + 2;
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned filled = 0;
    const auto put = [&](unsigned code) {
        bits |= code << filled;
        for (filled += static_cast<unsigned>(std::bit_width(next - 1)); filled >= 8; filled -= 8, bits >>= 8)
            bytes += static_cast<char>(bits);
    };
    // The strings that extend each code, as a list of siblings.
    struct Node {
        std::uint16_t child = 0;
        std::uint16_t sibling = 0;
        std::uint8_t pixel = 0;
    };
    std::vector<Node> nodes(most_codes);
    put(restart);
    unsigned code = pixels.front();
    for (const std::uint8_t pixel : std::span(pixels).subspan(1)) {
        unsigned longer = nodes[code].child;
        while (longer != 0 && nodes[longer].pixel != pixel) longer = nodes[longer].sibling;
        if (longer != 0) {
            code = longer;
            continue;
        }
        put(code);
        if (next == most_codes) {
            put(restart);
            std::ranges::fill(nodes, Node{});
            next = restart + 2;
        } else {
            nodes[next] = {0, std::exchange(nodes[code].child, static_cast<std::uint16_t>(next)), pixel};
            ++next;
        }
        code = pixel;
    }
    put(code);
    next = std::min(next + 1, most_codes);
    put(restart + 1);
    if (filled > 0) bytes += static_cast<char>(bits);
    return bytes;
}

/// At least one pixel.
Box changed_part(const Picture& before, const Picture& after) {
    if (before.pixels.empty()) return {0, 0, after.width - 1, after.height - 1};
    Box part{after.width, after.height, 0, 0};
    std::size_t index = 0;
    for (int y = 0; y < after.height; ++y)
        for (int x = 0; x < after.width; ++x, ++index)
            if (before.pixels[index] != after.pixels[index])
                part = {std::min(part.left, x), std::min(part.top, y), std::max(part.right, x), y};
    return part.left > part.right ? Box{} : part;
}

}  // namespace

void GifWriter::add_number(int number) { bytes_ += {static_cast<char>(number), static_cast<char>(number >> 8)}; }

void GifWriter::add(const Picture& picture, int frames) {
    using namespace std::string_view_literals;
    if (bytes_.empty()) {
        bytes_ = "GIF89a";
        add_number(picture.width);
        add_number(picture.height);
        bytes_ += "\x70\0\0"sv;
        bytes_ += "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0"sv;  // Loop for ever.
    }
    // Delays are in hundredths of a second, so they vary to keep time.
    const auto hundredths = [](int count) { return static_cast<int>(std::int64_t{count} * 100 / frames_per_second); };
    bytes_ += "\x21\xF9\x04\x04"sv;
    add_number(hundredths(frames_ + frames) - hundredths(frames_));
    add_number(0);
    frames_ += frames;
    add_patch(picture, changed_part(shown_, picture));
    shown_ = picture;
}

void GifWriter::add_patch(const Picture& picture, const Box& patch) {
    auto [palette, pixels] = indexed(enlarged_part(picture, patch, 1));
    const unsigned depth = std::max(static_cast<unsigned>(std::bit_width(palette.size() - 1)), 2U);
    palette.resize(std::size_t{1} << depth);
    bytes_ += ',';
    for (const int number : {patch.left, patch.top, patch.right - patch.left + 1, patch.bottom - patch.top + 1})
        add_number(number);
    bytes_ += static_cast<char>(0x80U | (depth - 1));
    for (const std::uint32_t colour : palette)
        bytes_ += {static_cast<char>(colour), static_cast<char>(colour >> 8), static_cast<char>(colour >> 16)};
    bytes_ += static_cast<char>(depth);
    const std::string codes = compressed(pixels, depth);
    constexpr std::size_t longest_block = 255;
    for (std::size_t at = 0; at < codes.size(); at += longest_block) {
        bytes_ += static_cast<char>(std::min(longest_block, codes.size() - at));
        bytes_.append(codes, at, longest_block);
    }
    bytes_ += '\0';
}

}  // namespace whipcrack
