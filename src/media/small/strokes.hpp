// A small picture as a list of what to paint, so that a part of it can be painted again.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

#include "media/draw/canvas.hpp"

namespace whipcrack {

/// A small screen is cut into eight rows of eight zones. This has a bit for each.
using Zones = std::uint64_t;
inline constexpr Zones all_zones = ~Zones{0};

/// Pixels are packed eight at a time.
constexpr int zone_width(int width) { return (width + 63) / 64 * 8; }
constexpr int zone_height(int height) { return (height + 7) / 8; }

/// Some of a patch, and its place in the screen's own pixels.
struct Stroke {
    enum class Way : std::uint16_t {
        Cell,  ///< Opaque, 2 to 4 pixels wide and 4 or 5 high, as most are on the smallest screens.
        Opaque,
        Blended,
        Tinted,
        Dot,
        Fill,
    };

    const Colour* from = nullptr;
    Colour colour = 0;  ///< Of a fill, or what a tint multiplies each byte by.
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t columns = 0;
    std::int16_t rows = 0;
    std::int16_t from_step = 0;
    Way way = Way::Blended;

    bool operator==(const Stroke& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
};

static_assert(std::has_unique_object_representations_v<Stroke>);

class Strokes {
public:
    void clear() { size_ = 0; }
    [[gnu::always_inline]] void add(const Stroke& stroke, Zones zones) {
        if (size_ == room_) [[unlikely]]
            grow();
        strokes_[size_] = stroke;
        zones_[size_++] = zones;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    const Stroke& operator[](std::size_t index) const { return strokes_[index]; }
    /// Where each one paints.
    [[nodiscard]] std::span<const Zones> zones() const { return {zones_.data(), size_}; }

    /// Wherever painting these could give another picture than those: all but their common beginning and end.
    [[nodiscard]] Zones differences_from(const Strokes& others) const {
        const std::size_t both = std::min(size_, others.size_);
        std::size_t first = 0;
        while (first < both && strokes_[first] == others[first]) ++first;
        std::size_t last = 0;
        while (first + last < both && strokes_[size_ - 1 - last] == others[others.size_ - 1 - last]) ++last;
        return zones_between(first, size_ - last) | others.zones_between(first, others.size_ - last);
    }
    [[nodiscard]] Zones zones_between(std::size_t first, std::size_t end) const {
        return std::reduce(zones_.data() + first, zones_.data() + end, Zones{0}, std::bit_or{});
    }

private:
    [[gnu::noinline]] void grow() {
        room_ = (2 * room_) + 16;
        strokes_.resize(room_);
        zones_.resize(room_);
    }

    std::size_t size_ = 0;
    std::size_t room_ = 0;
    std::vector<Stroke> strokes_;
    std::vector<Zones> zones_;
};

}  // namespace whipcrack
