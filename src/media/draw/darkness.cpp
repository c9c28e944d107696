// In a dark level he sees only discs around himself and around lights.
#include "media/draw/darkness.hpp"

#include <span>

#include "media/draw/paint_row.hpp"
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

struct LitRun {
    int first;
    int last;
};

/// In the screen's pixels. It may lie past either side, or be empty.
LitRun run_across(const LitDisc& disc, int row) {
    const double down = row - disc.y.raw();
    const double half = std::sqrt(std::max(0.0, (disc.radius * disc.radius).raw() - (down * down)));
    return {ceiled(disc.x - Real(half)), floored(disc.x + Real(half))};
}

/// Multiplies, four pixels at a time.
void bathe(std::span<Colour> pixels, Colour light) {
    using Eight = std::uint16_t __attribute__((vector_size(16)));
    const auto factors = std::bit_cast<Eight>(FourPixels{} + light);
    const auto times = [](Eight bytes, Eight by) {
        const Eight product = (bytes * by) + 128;
        return product + (product >> 8);
    };
    for (; pixels.size() >= 4; pixels = pixels.subspan(4)) {
        const auto pairs = std::bit_cast<Eight>(four_from(pixels.data()));
        put_four(pixels.data(), std::bit_cast<FourPixels>((times(pairs & 255, factors & 255) >> 8) |
                                                          (times(pairs >> 8, factors >> 8) & 0xFF00)));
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
    LitDiscs discs;
    for (const LitDisc& in_room : lit_discs(world)) {
        const LitDisc disc{in_room.x - world.view.x, in_room.y - world.view.y, in_room.radius};
        if (abs(disc.x - (View::width / 2)) <= disc.radius + (View::width / 2)) discs.push_back(disc);
    }
    const Colour light = colour_of_light(world);
    for (int row = 0; row < View::height; ++row) {
        FixedVector<LitRun, most_lit_discs> runs;
        for (const LitDisc& disc : discs)
            if (row >= (disc.y - disc.radius).raw() && row <= (disc.y + disc.radius).raw())
                runs.push_back(run_across(disc, row));
        std::ranges::sort(runs, {}, &LitRun::first);
        Colour* const pixels = screen.pixels.data() + (std::ptrdiff_t{row} * View::width);
        int done = 0;
        for (const LitRun& run : runs) {
            const int first = std::max(run.first, done);
            const int end = std::min(run.last + 1, View::width);
            if (first >= end) continue;
            std::fill(pixels + done, pixels + first, colour::black);
            bathe({pixels + first, pixels + end}, light);
            done = end;
        }
        std::fill(pixels + done, pixels + View::width, colour::black);
    }
}

}  // namespace whipcrack
