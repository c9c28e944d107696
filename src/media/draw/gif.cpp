#include "media/draw/gif.hpp"

#include <cgif.h>

#include <new>
#include <unordered_map>

#include "game/game.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t most_colours = 256;
constexpr std::uint8_t unchanged = 0;

struct Indexed {
    std::vector<std::uint8_t> palette{0, 0, 0};  ///< Red, green and blue for each index. The first is `unchanged`.
    std::vector<std::uint8_t> pixels;

    std::size_t colours() const { return palette.size() / 3; }
};

/// What differs from the picture before, if any. It is exact if the colours fit. If not, it drops their low bits until
/// they do.
Indexed indexed(const Picture& picture, const Picture& before) {
    for (unsigned dropped = 0;; ++dropped) {
        const std::uint32_t mask = ((0xFFU << dropped) & 0xFFU) * 0x010101U;
        Indexed made{.pixels = std::vector(picture.pixels.size(), unchanged)};
        std::unordered_map<std::uint32_t, std::uint8_t> known;
        for (std::size_t at = 0; at < picture.pixels.size() && made.colours() <= most_colours; ++at) {
            const std::uint32_t pixel = picture.pixels[at];
            if (at > 0 && picture.pixels[at - 1] == pixel && made.pixels[at - 1] != unchanged) {
                made.pixels[at] = made.pixels[at - 1];  // An unbroken run packs better.
            } else if (before.pixels.empty() || before.pixels[at] != pixel) {
                const auto [entry, is_new] = known.try_emplace(pixel & mask, made.colours());
                if (is_new)
                    for (const unsigned shift : {0U, 8U, 16U})
                        made.palette.push_back(static_cast<std::uint8_t>(pixel >> shift));
                made.pixels[at] = entry->second;
            }
        }
        if (made.colours() <= most_colours) return made;
    }
}

}  // namespace

void GifWriter::begin(const Picture& first) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
    config.width = static_cast<std::uint16_t>(first.width);
    config.height = static_cast<std::uint16_t>(first.height);
    config.pContext = bytes_.get();
    config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return 0;
    };
    encoder_ = {cgif_newgif(&config), cgif_close};
    if (!encoder_) throw std::bad_alloc();
}

void GifWriter::add(const Picture& picture, int frames) {
    if (!encoder_) begin(picture);
    // Delays are in hundredths of a second, so they vary to keep time.
    const auto hundredths = [](int count) { return std::int64_t{count} * 100 / frames_per_second; };
    Indexed changes = indexed(picture, shown_);
    CGIF_FrameConfig frame{};
    frame.pLocalPalette = changes.palette.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(changes.colours());
    frame.pImageData = changes.pixels.data();
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (frames_ > 0 ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0);
    frame.transIndex = unchanged;
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = static_cast<std::uint16_t>(hundredths(frames_ + frames) - hundredths(frames_));
    if (cgif_addframe(encoder_.get(), &frame) != CGIF_OK) throw std::bad_alloc();
    frames_ += frames;
    shown_ = picture;
}

const std::string& GifWriter::bytes() {
    if (encoder_ && cgif_close(encoder_.release()) != CGIF_OK) throw std::bad_alloc();
    return *bytes_;
}

}  // namespace whipcrack
