// What our own source calls things, for people to read and write.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "engine/kind.hpp"
#include "engine/sound.hpp"

namespace whipcrack {

template <class Enum>
struct Ids;

template <>
struct Ids<Kind> {
    static constexpr auto all = std::to_array<std::string_view>({
#define KIND(id, ...) #id,
#include "engine/kinds.def"
#undef KIND
        "None"});
};

template <>
struct Ids<Sprite> {
    static constexpr auto all = std::to_array<std::string_view>({
#define SPRITE(id, ...) #id,
#include "engine/sprites.def"
#undef SPRITE
        "None"});
};

template <>
struct Ids<Sound> {
    static constexpr auto all = std::to_array<std::string_view>({
#define SOUND(id, ...) #id,
#include "engine/sounds.def"
#undef SOUND
        "None"});
};

template <class Enum>
constexpr std::string_view id_of(Enum value) {
    return Ids<Enum>::all.at(static_cast<std::size_t>(value));
}

/// In any letter case.
template <class Enum>
std::optional<Enum> from_id(std::string_view id) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (std::size_t index = 0; index < Ids<Enum>::all.size(); ++index)
        if (std::ranges::equal(Ids<Enum>::all[index], id, {}, lower, lower) && Ids<Enum>::all[index] != "None")
            return static_cast<Enum>(index);
    return std::nullopt;
}

}  // namespace whipcrack
