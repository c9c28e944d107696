// In a dark level he sees only discs around himself and around lights.
#include "media/draw/darkness.hpp"

#include <cstring>
#include <span>

#include "media/draw/parts.hpp"

namespace whipcrack {
namespace {

struct Glow {
    Kind family;
    int across;
    int down;
    int radius;
};

constexpr auto glows = std::to_array<Glow>({
    {Kind::Flare, 0, 0, 96},
    {Kind::FlareCrate, 0, 0, 96},
    {Kind::Lamp, 8, 8, 96},
    {Kind::LampItem, 0, -4, 96},
    {Kind::Explosion, 0, 0, 96},
    {Kind::Ghost, 16, 16, 64},
    {Kind::Scarab, 8, 8, 16},
    {Kind::ArrowTrapLeftLit, 8, 8, 32},
    {Kind::ArrowTrapRightLit, 8, 8, 32},
    {Kind::TikiTorch, 8, 8, 32},
    {Kind::FireFrog, 8, 8, 32},
    {Kind::SpearTrapLit, 8, 8, 32},
    {Kind::SmashTrapLit, 8, 8, 32},
    {Kind::Lava, 8, 8, 32},
});

using Lit = std::array<std::array<std::uint8_t, View::width>, View::height>;

void light_disc(Lit& lit, const View& view, Real room_x, Real room_y, Real radius) {
    const double x = (room_x - view.x).raw();
    const double y = (room_y - view.y).raw();
    for (int row = std::max(0, ceiled(Real(y) - radius)); row <= std::min(View::height - 1, floored(Real(y) + radius));
         ++row) {
        const double half = std::sqrt(std::max(0.0, (radius * radius).raw() - ((row - y) * (row - y))));
        const int first = std::max(0, ceiled(Real(x - half)));
        const int last = std::min(View::width - 1, floored(x + half));
        if (first <= last) std::fill_n(lit[static_cast<std::size_t>(row)].begin() + first, last - first + 1, 1);
    }
}

/// Multiplies, four pixels at a time.
void bathe(std::span<Colour> pixels, Colour light) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Words = std::uint16_t __attribute__((vector_size(32)));
    const Words factors = __builtin_convertvector(std::bit_cast<Bytes>(std::array{light, light, light, light}), Words);
    for (; pixels.size() >= 4; pixels = pixels.subspan(4)) {
        Bytes four;
        std::memcpy(&four, pixels.data(), sizeof four);
        const Words product = (__builtin_convertvector(four, Words) * factors) + 128;
        four = __builtin_convertvector((product + (product >> 8)) >> 8, Bytes);
        std::memcpy(pixels.data(), &four, sizeof four);
    }
    for (Colour& pixel : pixels) pixel = multiplied(pixel, light, 127);
}

}  // namespace

LitDiscs lit_discs(const World& world) {
    static const KindSet glowing = [] {
        KindSet kinds;
        for (const Glow& glow : glows) kinds |= members_of(glow.family);
        return kinds;
    }();
    LitDiscs discs;
    discs.push_back({world.hero().x, world.hero().y, 96 - (64 * world.level.darkness)});
    for (const Slot slot : world.entities.awake()) {
        const Entity& entity = world.entities[slot];
        if (!glowing.has(entity.kind) || !entity.active()) continue;
        for (const Glow& glow : glows)
            if (entity.is(glow.family) && !discs.full())
                discs.push_back({entity.x + glow.across, entity.y + glow.down, glow.radius});
    }
    return discs;
}

Colour colour_of_light(const World& world) {
    const int warmth = std::min(255, rounded(255 - (255 * world.level.darkness)));
    Colour light = rgb(warmth, warmth, 255);
    for (const Kind kind : {Kind::LampRed, Kind::LampRedItem}) {
        Real nearest = 1000;
        for (const Slot slot : world.entities.awake())
            if (const Entity& lamp = world.entities[slot]; lamp.kind == kind && lamp.active())
                nearest = at_most(nearest, gap_between(box_of(world.hero()), box_of(lamp)));
        if (nearest <= 96) light = rgb(rounded(255 - nearest), rounded(24 + nearest), rounded(24 + nearest));
    }
    return light;
}

void draw_darkness(const World& world, Picture& screen) {
    Lit lit{};
    for (const LitDisc& disc : lit_discs(world)) light_disc(lit, world.view, disc.x, disc.y, disc.radius);
    const Colour light = colour_of_light(world);
    Colour* pixel = screen.pixels.data();
    for (const auto& row : lit)
        for (const std::uint8_t *run = row.data(), *const row_end = run + row.size(); run != row_end;) {
            const auto* const change =
                static_cast<const std::uint8_t*>(std::memchr(run, 1 - *run, static_cast<std::size_t>(row_end - run)));
            const auto* const end = change != nullptr ? change : row_end;
            const std::span pixels(pixel, pixel + (end - run));
            if (*run == 0) std::ranges::fill(pixels, colour::black);
            else bathe(pixels, light);
            pixel += end - run;
            run = end;
        }
}

}  // namespace whipcrack
