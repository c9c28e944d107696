#include "search/trim.hpp"

#include <memory>

#include "game/core/costume.hpp"

namespace whipcrack::search {
namespace {

/// How many of the keys it took, if they reach the aim.
std::optional<std::size_t> frames_to_aim(World& world, const Content& content, const Aim& aim,
                                         std::span<const HeldKeys> keys) {
    const Room room = world.room;
    bool is_at_door = false;
    for (std::size_t frame = 0; frame < keys.size(); ++frame) {
        play_keys(world, content, keys[frame]);
        if (is_lost(world) || world.run.life < aim.least_life) return {};
        if (world.room != room) return is_at_door && aim.is_door ? std::optional(frame + 1) : std::nullopt;
        const bool is_there = aim.tile.value_or(tile_of_player(world)) == tile_of_player(world);
        if (is_there && !aim.is_door) return frame + 1;
        is_at_door = is_there && is_exiting(world);
    }
    return {};
}

}  // namespace

std::optional<Keys> trim(const World& start, const Content& content, const Aim& aim, Keys way,
                         const std::function<bool(int)>& go_on) {
    std::optional<Keys> best;
    const auto so_far = std::make_unique_for_overwrite<World>();
    const auto trial = std::make_unique_for_overwrite<World>();
    for (const std::size_t gap : {64U, 16U, 4U, 1U}) {
        *so_far = start;
        for (std::size_t at = 0; at + gap < way.size();) {
            const auto rest = std::span(way).subspan(at + gap);
            if (!go_on(static_cast<int>(rest.size()))) return best;
            if (const auto frames = frames_to_aim(*trial = *so_far, content, aim, rest)) {
                std::ranges::copy(rest, &way[at]);
                way.resize(at + *frames);
                best = way;
                continue;
            }
            for (const std::size_t next = at + std::max<std::size_t>(gap / 2, 1); at < next; ++at)
                play_keys(*so_far, content, way[at]);
            if (so_far->room != start.room) break;
        }
    }
    return best;
}

}  // namespace whipcrack::search
