// The chunks are string literals in the generator's scripts, in the order of our pools. The scripts are only searched.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "content/checks.hpp"
#include "import/bytes.hpp"
#include "import/convert.hpp"

namespace whipcrack {
namespace {

struct AreaScript {
    std::string_view prefix;
    std::string_view script;
};

constexpr std::array area_scripts{
    AreaScript{"mines/", "scrRoomGen"},         AreaScript{"jungle/", "scrRoomGen2"},
    AreaScript{"ice/", "scrRoomGen3"},          AreaScript{"temple/", "scrRoomGen4"},
    AreaScript{"olmec/", "scrRoomGen5"},        AreaScript{"market/", "scrRoomGenMarket"},
    AreaScript{"yeti-lair/", "scrRoomGenYeti"},
};

/// Each joined end to end. A script assigns a room whole, and an obstacle row by row.
struct KnownTiles {
    std::string rooms;
    std::string obstacles;
};

/// Removes all up to and including `end`, and returns what stood before that.
std::string_view take_until(std::string_view& text, std::string_view end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + end.size()));
    return taken;
}

bool is_name_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// A name, a comment, a literal with its opening quote, or one character.
std::string_view take_token(std::string_view& source) {
    if (source.starts_with("//")) return take_until(source, "\n");
    if (source.starts_with("/*")) return take_until(source, "*/");
    const std::string_view all = source;
    source.remove_prefix(1);
    if (all.front() == '"' || all.front() == '\'')
        return all.substr(0, 1 + take_until(source, all.substr(0, 1)).size());
    while (is_name_letter(all.front()) && !source.empty() && is_name_letter(source.front())) source.remove_prefix(1);
    return all.substr(0, all.size() - source.size());
}

KnownTiles assigned_tiles(std::string_view source) {
    KnownTiles tiles;
    std::set<std::string_view> blanked;  // Each variable first gets a blank, which is no chunk.
    std::string_view name;
    std::string_view sign;
    while (!source.empty()) {
        const std::string_view token = take_token(source);
        if (static_cast<unsigned char>(token.front()) <= ' ') continue;
        const bool is_room = name == "strTemp";
        const bool is_obstacle = name.starts_with("strObs") && name.size() == 7;
        if ((is_room || is_obstacle) && sign == "=" && token.starts_with('"') && !blanked.insert(name).second) {
            (is_room ? tiles.rooms : tiles.obstacles) += token.substr(1);
        }
        name = std::exchange(sign, token);
    }
    return tiles;
}

void convert_area(const AreaScript& area, std::string_view source, Pack& pack) {
    const auto refuse = [&] { refuse_other_version(fmt::format("its {} has another set of chunks", area.script)); };
    const KnownTiles tiles = assigned_tiles(source);
    std::string_view rooms = tiles.rooms;
    std::string_view obstacles = tiles.obstacles;
    for (std::size_t i = 0; i < pool_count; ++i) {
        const PoolInfo& pool = pool_table[i];
        if (!pool.name.starts_with(area.prefix)) continue;
        std::string_view& rest = pool.width == pool_table.front().width ? rooms : obstacles;
        const auto size = static_cast<std::size_t>(pool.width) * static_cast<std::size_t>(pool.height);
        for (int left = pool.count; left > 0; --left) {
            if (rest.size() < size) refuse();
            const std::string_view chunk = rest.substr(0, size);
            if (!chunk_fault(static_cast<Pool>(i), chunk).empty()) refuse();
            pack.chunks[i].emplace_back(chunk);
            rest.remove_prefix(size);
        }
    }
    if (!rooms.empty() || !obstacles.empty()) refuse();
}

}  // namespace

void convert_chunks(const Resources& game, Pack& pack) {
    for (const AreaScript& area : area_scripts) {
        const Resource* script = find_resource(game.scripts, area.script);
        if (script != nullptr) convert_area(area, Cursor(script->body, damaged_complaint).block(), pack);
    }
}

}  // namespace whipcrack
