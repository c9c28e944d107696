// The kinds of entity and their families. What each one does is the game's business.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/sprite.hpp"

namespace whipcrack {

enum class Kind : std::uint16_t {
#define KIND(id, ...) id,
#include "engine/kinds.def"
#undef KIND
    None,
};
inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::None);

namespace kind_flag {
inline constexpr unsigned plain = 0;
inline constexpr unsigned blocking = 1;    ///< Whatever meets it first steps back to where the frame began.
inline constexpr unsigned hidden = 2;      ///< Starts invisible.
inline constexpr unsigned persistent = 4;  ///< Outlives its room.
inline constexpr unsigned terrain = 8;     ///< A solid or a liquid that fills its cell and never moves or acts.
inline constexpr unsigned gliding = 16;    ///< Moves by its velocity after every step, through anything.
inline constexpr unsigned roaming = 32;    ///< A solid that moves, by less than a cell in a frame.
/// No rule asks about it, it draws no random number, and two in one place do to others just what one does.
inline constexpr unsigned trace = 64;
}  // namespace kind_flag

struct KindInfo {
    std::string_view name;
    Kind parent = Kind::None;
    Sprite sprite = Sprite::None;
    int depth = 0;
    unsigned flags = 0;
};

inline constexpr std::array<KindInfo, kind_count> kind_table = [] {
    using namespace kind_flag;
    return std::array<KindInfo, kind_count>{{
#define KIND(id, name, parent, sprite, depth, flags, behaviour) {name, Kind::parent, Sprite::sprite, depth, flags},
#include "engine/kinds.def"
#undef KIND
    }};
}();

constexpr const KindInfo& info(Kind kind) { return kind_table[static_cast<std::size_t>(kind)]; }

constexpr bool has_flag(Kind kind, unsigned flag) { return (info(kind).flags & flag) != 0; }

/// Whether `kind` is `family` or descends from it.
constexpr bool is_a(Kind kind, Kind family) {
    while (kind != family && kind != Kind::None) kind = info(kind).parent;
    return kind == family;
}

}  // namespace whipcrack
