// A staged scene, as read from its file. See docs/scenes.md.
#pragma once

#include <map>
#include <optional>

#include "content/chunks.hpp"
#include "engine/math/box.hpp"
#include "formats/replay/replay.hpp"
#include "lab/clip/style.hpp"
#include "lab/scene/expression.hpp"

namespace whipcrack {

inline constexpr int scene_version = 1;
inline constexpr SizeLimit scene_size_limit{"a scene", 1};
inline constexpr int max_scene_frames = 100'000;

struct Expectation {
    enum class Form : std::uint8_t { Every, Some, Never, First, For, Odds };

    std::string name;
    std::string text;
    int line = 0;
    Form form = Form::Every;
    int first = 0;  ///< The frames that it looks at.
    int last = -1;
    int times = 0;  ///< With For, frames; with Odds, so many in `out_of`.
    int out_of = 1;
    Expression condition;
};

/// How to find a generated level.
struct Search {
    std::vector<Expression> where;
    std::vector<Expression> at;  ///< Empty, or across and down.
};

struct Scene {
    std::string file;
    std::string title;
    std::string caption;
    Replay replay;           ///< With the first seed to try.
    std::optional<Box> map;  ///< Where it lies in the room.
    std::optional<Search> search;
    Memories memories;
    std::vector<Expectation> expectations;
    int seeds = 1000;
    ClipStyle clip;
    bool needs_original = false;         ///< It means nothing with another pack.
    std::map<Pool, std::string> chunks;  ///< Each stands in for all of its pool.

    [[nodiscard]] Point origin() const { return map ? Point{map->left, map->top} : Point{}; }
};

/// A draft may have no expectation. Both throw BadInput with the file, the line and the cause.
enum class Draft : std::uint8_t { No, Yes };
Scene parse_scene(std::string_view bytes, std::string_view name, Draft draft = Draft::No);
Scene read_scene(const std::filesystem::path& path, Draft draft = Draft::No);

}  // namespace whipcrack
