#include "formats/level/level_names.hpp"

#include <fmt/format.h>

#include "base/fnv.hpp"
#include "base/unicode.hpp"
#include "formats/text/text.hpp"
#include "game/levels/level_name.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

/// Windows finds a level's file whatever the case of such letters, so the original's doors do. A Mac stores the accents
/// in a file's name apart from their letters.
std::string with_plain_foreign_letters(const std::string& text) {
    std::u32string letters = characters_of(composed(text));
    for (char32_t& letter : letters)
        if (letter >= 0x80 && letter != U'İ') letter = small_letter_of(letter);
    return text_from(std::move(letters));
}

}  // namespace

std::string name_in_game(std::string_view label) {
    constexpr std::size_t longest = 255;  // of a LevelName
    std::string plain = with_plain_foreign_letters(as_utf8(label));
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
