// Working out the engine's tables from a game's rows.
#pragma once

#include <span>

#include "engine/store/kinds.hpp"

namespace whipcrack {

/// `layers` are the families to keep by place. `root` is one that nearly all are in, and that nothing asks for.
consteval KindTables tables_of_kinds(std::span<const KindInfo> rows, const std::array<Kind, layer_count>& layers,
                                     Kind root) {
    const auto parent_of = [&](Kind kind) { return rows[index_of(kind)].parent; };
    const auto listed_parent_of = [&](Kind kind) { return parent_of(kind) == root ? no_kind : parent_of(kind); };
    KindTables tables{.layers = layers};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        const KindInfo& row = rows[index];
        KindTraits& traits = tables.traits.at(index);
        traits = {row.depth, row.sprite, static_cast<std::uint8_t>(row.flags), no_layer, list_of_exactly(kind)};
        if (traits.has(kind_flag::terrain)) tables.terrain.add(kind);
        if (traits.has(kind_flag::roaming)) tables.roamers.add(kind);
        for (Kind family = kind; family != no_kind; family = parent_of(family)) {
            tables.families[index_of(family)].add(kind);
            if (const auto layer = std::ranges::find(layers, family); layer != layers.end())
                traits.layer = static_cast<Layer>(layer - layers.begin());
        }
    }
    auto next_list = static_cast<std::uint16_t>(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Kind family = listed_parent_of(static_cast<Kind>(index));
        if (family == no_kind || tables.traits[index_of(family)].family_list.link != 0) continue;
        tables.traits[index_of(family)].family_list = {
            next_list++, static_cast<std::uint16_t>(listed_parent_of(family) == no_kind ? 1 : 2)};
    }
    for (std::size_t index = 0; index < rows.size(); ++index)
        for (auto family = static_cast<Kind>(index); family != no_kind; family = listed_parent_of(family))
            if (const ListName list = tables.traits[index_of(family)].family_list; list.link != 0)
                tables.traits[index].lists_joined.at(list.link - 1U) = list.number;
    return tables;
}

/// `framed` are the sprites whose boxes `frame_box_edges` holds, in that order.
consteval SpriteTables tables_of_sprites(std::span<const SpriteInfo> rows, std::span<const Sprite> framed,
                                         std::span<const int> frame_box_edges) {
    SpriteTables tables{.rows = rows, .frame_box_edges = frame_box_edges};
    for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
        const SpriteInfo& it = rows[index];
        tables.edges.at(index) = {{1.0 * (it.box.left - it.origin_x), 1.0 * (it.box.top - it.origin_y)},
                                  {1.0 * (it.box.right - it.origin_x + 1), 1.0 * (it.box.bottom - it.origin_y + 1)}};
        tables.frames[index] = it.frames;
        tables.reaches[index] = std::max(it.origin_x - it.box.left, it.box.right - it.origin_x) +
                                std::max(it.origin_y - it.box.top, it.box.bottom - it.origin_y) + 4;
        tables.widest_gap = std::max({tables.widest_gap, it.box.left - it.origin_x, it.origin_x - it.box.right,
                                      it.box.top - it.origin_y, it.origin_y - it.box.bottom});
        tables.fills_its_box[index] = it.outline == Outline::Box && it.box.left >= 0 && it.box.top >= 0 &&
                                      it.box.right < it.width && it.box.bottom < it.height;
    }
    for (int next = 0; const Sprite sprite : framed) {
        tables.first_frame_box[index_of(sprite)] = static_cast<std::uint16_t>(next);
        next += rows[index_of(sprite)].frames;
    }
    return tables;
}

}  // namespace whipcrack
