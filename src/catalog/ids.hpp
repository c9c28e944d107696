// What scenes, `facts` and Python call things.
#pragma once

#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <string_view>

#include "catalog/kind.hpp"
#include "catalog/sound.hpp"

namespace whipcrack {

/// A kind's or a sprite's is the original's name without its first letter, so that it stays when ours changes.
std::string_view id_of(Kind kind);
std::string_view id_of(Sprite sprite);
std::string_view id_of(Sound sound);

template <class Enum>
constexpr std::string_view id_of(Enum value) {
    return magic_enum::enum_name(value);
}

/// What our own source calls it.
std::string_view source_name_of(Kind kind);

/// In any letter case. A kind or a sprite also answers to the name that our source has for it.
template <class Enum>
std::optional<Enum> from_id(std::string_view id) {
    const auto found = magic_enum::enum_cast<Enum>(id, magic_enum::case_insensitive);
    return found != Enum::Count ? found : std::nullopt;
}
template <>
std::optional<Kind> from_id(std::string_view id);
template <>
std::optional<Sprite> from_id(std::string_view id);
template <>
std::optional<Sound> from_id(std::string_view id);

}  // namespace whipcrack
