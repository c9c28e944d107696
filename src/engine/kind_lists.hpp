// Which lists each kind belongs to: one of its own, and one for each family with children that it is in.
#pragma once

#include <array>
#include <cstdint>

#include "engine/kind_set.hpp"

namespace whipcrack {

struct ListName {
    std::uint16_t number = 0;
    std::uint16_t link = 0;  ///< Which of an entity's `next_in_list` threads it.
};

struct KindLists {
    static constexpr std::uint16_t none = 0;  ///< The first lists are the kinds' own.

    std::array<ListName, kind_count> of_family{};
    std::array<std::array<std::uint16_t, 2>, kind_count> families_of{};  ///< The lists on a kind's links 1 and 2.
    std::uint16_t count = kind_count;
};

inline constexpr KindLists kind_lists = [] {
    // Nearly everything descends from this, and nothing asks for it.
    const auto parent_of = [](Kind kind) {
        return info(kind).parent == Kind::DrawnSprite ? Kind::None : info(kind).parent;
    };
    KindLists lists;
    for (std::uint16_t kind = 0; kind < kind_count; ++kind) lists.of_family[kind] = {kind, 0};
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
        const Kind family = parent_of(static_cast<Kind>(kind));
        if (family == Kind::None || lists.of_family[index_of(family)].link != 0) continue;
        lists.of_family[index_of(family)] = {lists.count++,
                                             static_cast<std::uint16_t>(parent_of(family) == Kind::None ? 1 : 2)};
    }
    for (std::uint16_t kind = 0; kind < kind_count; ++kind) {
        for (auto family = static_cast<Kind>(kind); family != Kind::None; family = parent_of(family)) {
            const ListName list = lists.of_family[index_of(family)];
            if (list.link != 0) lists.families_of[kind].at(list.link - 1U) = list.number;
        }
    }
    return lists;
}();

constexpr ListName list_of_exactly(Kind kind) { return {static_cast<std::uint16_t>(kind), 0}; }
constexpr ListName list_of_family(Kind family) { return kind_lists.of_family[index_of(family)]; }

}  // namespace whipcrack
