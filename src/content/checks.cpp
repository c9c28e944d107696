#include "content/checks.hpp"

#include <fmt/core.h>

namespace whipcrack {
namespace {

constexpr std::string_view mines_tiles = "0123456789LPAIBxaQq+W.blKkidDsSTM";
constexpr std::string_view mines_markers = "568";

std::string mines_fault(Pool pool, const PoolInfo& shape, std::string_view tiles) {
    const PoolInfo& obstacle = pool_table[static_cast<std::size_t>(Pool::MinesGround)];
    for (int i = 0; i < std::ssize(tiles); ++i) {
        const char tile = tiles[static_cast<std::size_t>(i)];
        const int column = i % shape.width;
        const int row = i / shape.width;
        const auto fault = [&](std::string_view cause) {
            return fmt::format("'{}' in row {}, column {} {}", tile, row + 1, column + 1, cause);
        };
        if (mines_tiles.find(tile) == std::string_view::npos) return fault("is no tile of the Mines");
        if (mines_markers.find(tile) == std::string_view::npos) continue;
        if (shape.width == obstacle.width) return fault("puts an obstacle inside an obstacle");
        // Running past the right side is allowed: one of the original's does, and wraps into the next row.
        if (i + (obstacle.height - 1) * shape.width + obstacle.width > std::ssize(tiles)) {
            return fault("leaves no room for its obstacle of 5x3");
        }
    }
    const bool needs_door = pool == Pool::MinesStart || pool == Pool::MinesExit || pool == Pool::MinesDoor;
    return needs_door && tiles.find_first_of("89") == std::string_view::npos ? "it has no door" : "";
}

}  // namespace

std::string chunk_fault(Pool pool, std::string_view tiles) {
    const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
    return shape.name.starts_with("mines/") ? mines_fault(pool, shape, tiles) : "";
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
