// The kinds of entity and their families. What each one does is the game's business.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "catalog/sprite.hpp"
#include "engine/store/kinds.hpp"

namespace whipcrack {

enum class Kind : std::uint16_t {
#define KIND(id, ...) id,
#include "catalog/kinds.def"
#undef KIND
    Count,
    None = index_of(no_kind),
};
inline constexpr std::size_t kind_count = index_of(Kind::Count);
static_assert(kind_count <= most_kinds);

inline constexpr std::array<KindInfo, kind_count> kind_table = [] {
    using namespace kind_flag;
    return std::array<KindInfo, kind_count>{{
#define KIND(id, name, parent, sprite, depth, flags, behaviour) {name, Kind::parent, Sprite::sprite, depth, flags},
#include "catalog/kinds.def"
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

constexpr KindSet members_of(std::span<const Kind> families) {
    KindSet members;
    for (std::size_t index = 0; index < kind_count; ++index)
        for (const Kind family : families)
            if (is_a(static_cast<Kind>(index), family)) members.add(static_cast<Kind>(index));
    return members;
}

constexpr bool may_be_terrain(Kind family) {
    return family == Kind::Solid || family == Kind::Water || has_flag(family, kind_flag::terrain);
}

}  // namespace whipcrack
