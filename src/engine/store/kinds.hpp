// What the engine is told of the kinds of thing. It names none: the game that it is linked with fills in the tables.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/store/kind_set.hpp"
#include "engine/store/sprites.hpp"

namespace whipcrack {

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
    Kind parent = no_kind;
    Sprite sprite = no_sprite;
    int depth = 0;
    unsigned flags = 0;
};

/// A few families that rules ask about most are kept by place: see places.hpp. Only the first two hold terrain.
enum class Layer : std::uint8_t { Solids, Liquids };
inline constexpr std::size_t layer_count = 6;
inline constexpr Layer no_layer{layer_count};

/// Each kind has a list of its own, and each family with children has another.
struct ListName {
    std::uint16_t number = 0;
    std::uint16_t link = 0;  ///< Which of an entity's `next_in_list` threads it.
};
inline constexpr std::size_t most_lists = most_kinds + 32;

struct KindTraits {
    static constexpr std::uint16_t no_list = 0;  ///< The first lists are the kinds' own.

    std::int32_t depth = 0;
    Sprite sprite = no_sprite;
    std::uint8_t flags = 0;
    Layer layer = no_layer;
    ListName family_list;
    std::array<std::uint16_t, 2> lists_joined{};  ///< On its links 1 and 2.

    [[nodiscard]] constexpr bool has(unsigned flag) const { return (flags & flag) != 0; }
};

struct KindTables {
    std::array<KindTraits, most_kinds> traits{};
    std::array<KindSet, most_kinds> families{};  ///< Each kind, and all that descend from it.
    std::array<Kind, layer_count> layers{};
    KindSet terrain;
    KindSet roamers;
};

/// To be made by `tables_of_kinds`.
extern const KindTables kind_tables;

inline const KindTraits& traits_of(Kind kind) { return kind_tables.traits[index_of(kind)]; }
inline const KindSet& members_of(Kind family) { return kind_tables.families[index_of(family)]; }
inline Kind family_of(Layer layer) { return kind_tables.layers[static_cast<std::size_t>(layer)]; }

constexpr ListName list_of_exactly(Kind kind) { return {static_cast<std::uint16_t>(kind), 0}; }
inline ListName list_of_family(Kind family) { return traits_of(family).family_list; }

}  // namespace whipcrack
