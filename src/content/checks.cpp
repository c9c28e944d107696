#include "content/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace whipcrack {
namespace {

struct AreaTiles {
    std::string_view prefix;
    std::string_view name;
    std::string_view tiles;
};

// The legends are in docs/chunks.md.
constexpr std::array areas{
    AreaTiles{"mines/", "the Mines", "0123456789LPAIBxaQq+W.blKkidDsSTM"},
    AreaTiles{"jungle/", "the Jungle", "0123456789VLPtrscdwv,JICBxpTQq+W.blKkiuD"},
    AreaTiles{"market/", "the Black Market", "0123456789VLPGHtscdwIBpTQq+W.blKkiAz"},
    AreaTiles{"ice/", "the Ice Caves", "012456789FLPaIYABbCDEGXxTtcMmijfwQq+W.:lKk$u!"},
    AreaTiles{"yeti-lair/", "the yetis' lair", "012456789LPtAaIBsSTijYyQq+W.blKk$dD"},
    AreaTiles{"temple/", "the Temple", "0123456789rLPRactxXI;BCD?wdeTQq+W.blpKkiuA"},
    AreaTiles{"olmec/", "Olmec's lair", "012456789LPaTtICDw"},
};

/// The pool whose shape the tile's obstacle has, if it marks one. Outside the Temple, r is plain rock.
Pool obstacle_of(const AreaTiles& area, char tile) {
    if (tile == '5' || tile == '6' || tile == '8') return Pool::MinesGround;
    if (tile == 'V') return Pool::JungleVines;
    if (tile == 'F') return Pool::IcePlatforms;
    return tile == 'r' && area.prefix == "temple/" ? Pool::TempleBlock : Pool::None;
}

std::string tile_fault(const AreaTiles& area, const PoolInfo& shape, std::string_view tiles, std::size_t index) {
    constexpr auto none = std::string_view::npos;
    const char tile = tiles[index];
    if (area.tiles.find(tile) == none) return fmt::format("is no tile of {}", area.name);
    // A trap block times itself by the idol, and a falling ceiling shuts the nearest doors.
    if (area.prefix == "jungle/" && tile == 'B' && tiles.find('I') > index) return "needs an idol, 'I', before it";
    if (area.prefix == "temple/" && tile == 'C' && tiles.find('D') == none) return "needs a door, 'D', to shut";

    const Pool marked = obstacle_of(area, tile);
    if (marked == Pool::None) return "";
    if (shape.width < pool_table[static_cast<std::size_t>(Pool::MinesStart)].width)
        return "puts an obstacle inside an obstacle";
    // Running past the right side is allowed: one of the original's does, and wraps into the next row.
    const PoolInfo& obstacle = pool_table[static_cast<std::size_t>(marked)];
    if ((obstacle.height - 1) * shape.width + obstacle.width <= std::ssize(tiles.substr(index))) return "";
    return fmt::format("leaves no room for its obstacle of {}x{}", obstacle.width, obstacle.height);
}

}  // namespace

std::string chunk_fault(Pool pool, std::string_view tiles) {
    const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
    const AreaTiles& area =
        *std::ranges::find_if(areas, [&](const AreaTiles& it) { return shape.name.starts_with(it.prefix); });
    const auto width = static_cast<std::size_t>(shape.width);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const std::string fault = tile_fault(area, shape, tiles, i);
        if (fault.empty()) continue;
        return fmt::format("'{}' in row {}, column {} {}", tiles[i], i / width + 1, i % width + 1, fault);
    }
    const std::string_view role = shape.name.substr(area.prefix.size());
    const bool needs_door = role == "start" || role == "exit" || role == "door";
    return needs_door && tiles.find_first_of("89") == std::string_view::npos ? "it has no door" : "";
}

std::string decal_fault(const Decal& decal) {
    const BackgroundInfo& background = background_table[static_cast<std::size_t>(decal.background)];
    const bool inside = decal.left >= 0 && decal.top >= 0 && decal.width > 0 && decal.height > 0 &&
                        decal.left + decal.width <= background.width && decal.top + decal.height <= background.height;
    if (inside) return "";
    return fmt::format("the part lies outside {}, which is {}x{}", background.name, background.width,
                       background.height);
}

}  // namespace whipcrack
