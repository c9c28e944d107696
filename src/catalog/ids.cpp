#include "catalog/ids.hpp"

#include <algorithm>
#include <array>

namespace whipcrack {
namespace {

constexpr auto our_kind_names = std::to_array<std::string_view>({
#define KIND(id, ...) #id,
#include "catalog/kinds.def"
#undef KIND
});

constexpr auto our_sprite_names = std::to_array<std::string_view>({
#define SPRITE(id, ...) #id,
#include "catalog/sprites.def"
#undef SPRITE
});

constexpr auto our_sound_names = std::to_array<std::string_view>({
#define SOUND(id, ...) #id,
#include "catalog/sounds.def"
#undef SOUND
});

constexpr bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// A few of the original's names have no first letter to spare.
std::string_view shown(std::string_view original, std::string_view ours) {
    return is_capital(original[1]) ? original.substr(1) : ours;
}

template <class Enum>
std::optional<Enum> find_id(std::string_view id, std::span<const std::string_view> ours) {
    const auto lower = [](char letter) { return is_capital(letter) ? letter - 'A' + 'a' : letter; };
    for (std::size_t index = 0; index < ours.size(); ++index)
        for (const std::string_view name : {id_of(static_cast<Enum>(index)), ours[index]})
            if (std::ranges::equal(name, id, {}, lower, lower)) return static_cast<Enum>(index);
    return std::nullopt;
}

}  // namespace

std::string_view id_of(Kind kind) { return kind == Kind::None ? "None" : shown(info(kind).name, source_name_of(kind)); }

std::string_view id_of(Sprite sprite) {
    return sprite == Sprite::None ? "None" : shown(info(sprite).name, our_sprite_names.at(index_of(sprite)));
}

std::string_view id_of(Sound sound) {
    return sound == Sound::None ? "None" : our_sound_names.at(static_cast<std::size_t>(sound));
}

std::string_view source_name_of(Kind kind) { return our_kind_names.at(index_of(kind)); }

template <>
std::optional<Kind> from_id(std::string_view id) {
    return find_id<Kind>(id, our_kind_names);
}

template <>
std::optional<Sprite> from_id(std::string_view id) {
    return find_id<Sprite>(id, our_sprite_names);
}

template <>
std::optional<Sound> from_id(std::string_view id) {
    return find_id<Sound>(id, our_sound_names);
}

}  // namespace whipcrack
