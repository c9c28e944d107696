#include "formats/level/level_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fnv.hpp"
#include "formats/text/text.hpp"
#include "game/levels/level_name.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// Capitals at every `step` from `first` to `last`, each with its small letter `offset` further on.
struct Capitals {
    unsigned first;
    unsigned last;
    unsigned step;
    int offset;
};

/// Those of the Latin, Greek and Cyrillic alphabets beyond ASCII.
constexpr auto capitals = std::to_array<Capitals>({
    {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},    {0x100, 0x12E, 2, 1},    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},   {0x178, 0x178, 1, -121}, {0x179, 0x17D, 2, 1},
    {0x218, 0x21A, 2, 1},  {0x386, 0x386, 1, 38},  {0x388, 0x38A, 1, 37},   {0x38C, 0x38C, 1, 64},
    {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32},  {0x400, 0x40F, 1, 80},   {0x410, 0x42F, 1, 32},
    {0x460, 0x480, 2, 1},  {0x48A, 0x4BE, 2, 1},   {0x4D0, 0x52E, 2, 1},    {0x1A0, 0x1A4, 2, 1},
    {0x1AF, 0x1AF, 1, 1},  {0x1E00, 0x1E94, 2, 1}, {0x1EA0, 0x1EFE, 2, 1},
});

/// Windows finds a level's file whatever the case of such letters, so the original's doors do.
std::string with_small_foreign_letters(std::string_view text) {
    std::u32string letters = characters_of(text);
    for (char32_t& code : letters) {
        const auto range = std::ranges::find_if(capitals, [&](const Capitals& it) {
            return code >= it.first && code <= it.last && (code - it.first) % it.step == 0;
        });
        if (range != capitals.end()) code += static_cast<char32_t>(range->offset);
    }
    return text_from(std::move(letters));
}

}  // namespace

std::string name_in_game(std::string_view label) {
    constexpr std::size_t longest = 255;  // of a LevelName
    std::string plain = with_small_foreign_letters(as_utf8(label));
    // A forum makes spaces unbreakable.
    for (std::size_t at = 0; (at = plain.find("\u00A0", at)) != std::string::npos;) plain.replace(at, 2, " ");
    if (const std::string name = escaped_name(plain); name.size() <= longest) return name;
    const std::uint64_t hash = fnv_hash(lower_case(plain));
    plain.resize(longest / 4);
    while (!is_utf8(plain)) plain.pop_back();
    return fmt::format("{}-{:016X}", escaped_name(plain), hash);
}

std::string name_of_level_file(const fs::path& file) { return lower_case(name_in_game(file.stem().string())); }

bool names_same_level(std::string_view label, std::string_view other) {
    return lower_case(name_in_game(label)) == lower_case(name_in_game(other));
}

std::vector<std::string*> labels_in(CustomLevel& level) {
    std::vector<std::string*> labels{&level.next_level};
    for (std::string& label : level.door_labels) labels.push_back(&label);
    return labels;
}

std::string bytes_for_game(CustomLevel level) {
    level.notes.clear();
    level.supply_spellings = {};
    for (std::string* const label : labels_in(level)) *label = name_in_game(*label);
    return format_level(level);
}

}  // namespace whipcrack
