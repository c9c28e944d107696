// The screen at any size up to its own, as agents take it.
#pragma once

#include "agent/depth_layers.hpp"
#include "agent/scenery_stamp.hpp"
#include "media/hud/hud.hpp"
#include "media/small/easel.hpp"
#include "media/small/small_screen.hpp"

namespace whipcrack {

/// For one thread at a time. The pack must outlive it.
class RgbRenderer {
    /// Deepest first. Blocks and decals go over the entities at their depth.
    struct Precedence {
        int depth;
        Rank rank;

        bool operator<(const Precedence& other) const {
            return std::int64_t{depth} + (rank < other.rank ? 1 : 0) > other.depth;
        }
    };

    /// Each stroke of what moves, and how many of the scenery's go before it.
    struct Moving {
        Strokes strokes;
        std::vector<std::uint32_t> after;

        [[nodiscard]] Zones zones() const { return strokes.zones_between(0, strokes.size()); }
        [[nodiscard]] Zones differences_from(const Moving& others) const;
    };

public:
    /// The last picture of one run, of which only the zones that change are painted again.
    class Memory {
    public:
        /// For when the next world does not follow from the last.
        void forget() { stamp_.reset(); }

    private:
        friend RgbRenderer;

        std::optional<agent::SceneryStamp> stamp_;
        Patches::Edition edition_;  ///< Of the patches that the strokes use.
        Strokes scenery_;
        std::vector<std::pair<Precedence, std::uint32_t>> scenery_starts_;
        std::vector<Slot> changeable_;  ///< They rest, but may look different from frame to frame.
        Moving moving_;
        std::optional<Hud> hud_;
        Strokes hud_strokes_;
        Strokes captions_;
        std::optional<Zones> lit_zones_;  ///< If it was dark.
        std::vector<std::uint8_t> bytes_;
    };

    RgbRenderer(const Pack& pack, int width, int height);

    /// Writes three bytes a pixel, row by row. At 320x240 it is what `render` draws.
    void draw(const World& world, std::uint8_t* bytes);
    /// The same picture, but sooner.
    void draw(const World& world, Memory& memory, std::uint8_t* bytes);

    [[nodiscard]] std::size_t byte_count() const {
        return std::size_t{3} * static_cast<std::size_t>(small_.width()) * static_cast<std::size_t>(small_.height());
    }

private:
    struct Actor {
        Precedence precedence;
        const Entity* entity;
    };

    [[nodiscard]] bool is_full_size() const {
        return small_.width() == screen_width && small_.height() == screen_height;
    }
    [[nodiscard]] bool is_by_strokes(const World& world) const;
    void draw_from_full_size(const World& world, std::uint8_t* bytes);
    /// Gives the zones that it has painted on the easel.
    Zones paint_level(const World& world, Memory& memory);
    // These take down strokes, and give the zones that have changed. The first mostly has no need to.
    std::optional<Zones> sketch_scenery(Canvas& canvas, const World& world, Memory& memory);
    Zones sketch_moving(Canvas& canvas, const World& world, Memory& memory);
    Zones sketch_words(Canvas& canvas, const World& world, Memory& memory);
    void draw_blocks(Canvas& canvas, const View& view, std::span<const TerrainByDepth::Block> blocks);
    void sort_actors();
    /// Fills `lit_`.
    Zones find_the_lit(const World& world);

    const Pack* pack_;
    SmallScreen small_;
    Easel easel_;
    Picture full_;
    Memory own_memory_;
    // These hold nothing between pictures.
    DepthLayers layers_;
    std::vector<Actor> actors_;
    std::vector<Actor> sorted_actors_;
    Moving moving_;
    Strokes sketch_;
    std::vector<std::uint8_t> lit_;
};

}  // namespace whipcrack
