#include "formats/save/preferences.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/replay/replay_line.hpp"

namespace whipcrack {

namespace {

constexpr std::string_view preferences_mark = "whipcrack-preferences";

struct Switch {
    std::string_view name;
    bool Preferences::* value;
};
constexpr auto switches = std::to_array<Switch>({{"whole-pixels", &Preferences::whole_pixels},
                                                 {"smooth-motion", &Preferences::smooth_motion},
                                                 {"timer", &Preferences::timer},
                                                 {"game-clock", &Preferences::game_clock},
                                                 {"ghost", &Preferences::ghost},
                                                 {"machine-ghost", &Preferences::machine_ghost},
                                                 {"livesplit", &Preferences::livesplit},
                                                 {"offer-import", &Preferences::offer_import}});

std::string field_of(const ToolKeyInfo& tool) { return fmt::format("key.{}", tool.id); }

void read_field(const std::string& word, ReplayLine& line, Preferences& preferences) {
    if (const auto field = std::ranges::find(switches, word, &Switch::name); field != switches.end()) {
        preferences.*field->value = line.yes_or_no(word);
        return;
    }
    if (word == "category") {
        const std::string id = lower_case(line.word("the category"));
        const auto found = std::ranges::find(category_ids, id);
        if (found == category_ids.end()) line.refuse(quoted_for_message(id) + " is no category, such as any or low");
        preferences.category = static_cast<Category>(found - category_ids.begin());
        return;
    }
    const auto tool = std::ranges::find(tool_key_table, word, field_of);
    if (tool == tool_key_table.end()) line.refuse("unknown field " + quoted_for_message(word));
    const std::string_view code = line.word("the key");
    const KeyPlace place = place_named(code);
    if (place == KeyPlace::Unknown)
        line.refuse(quoted_for_message(code) + " is not the place of a key, such as KeyT, Digit1, Slash or F5");
    swap_in(preferences.tool_keys, static_cast<std::size_t>(tool - tool_key_table.begin()), place);
}

}  // namespace

Preferences parse_preferences(std::string_view bytes, std::string_view name) {
    Preferences preferences;
    const std::string text = decode_text(bytes);
    bool has_version = false;
    for (LineReader lines(text); const auto source = lines.next();) {
        ReplayLine line(name, *source);
        line.drop_comment();
        if (line.at_end()) continue;
        const std::string word = lower_case(line.word("the field"));
        if (has_version) {
            read_field(word, line, preferences);
        } else if (word != preferences_mark) {
            line.refuse(fmt::format("preferences start with '{} {}'", preferences_mark, preferences_version));
        } else if (const int version = line.integer("the version", 1); version > preferences_version) {
            throw NewerSave(name, fmt::format("preferences of version {} need a newer Whipcrack", version));
        }
        has_version = true;
        line.expect_end();
    }
    return preferences;
}

std::string format_preferences(const Preferences& preferences) {
    std::string text = fmt::format("{} {}\n", preferences_mark, preferences_version);
    for (const auto& [name, value] : switches)
        text += fmt::format("{:<18}{}\n", name, preferences.*value ? "yes" : "no");
    text += fmt::format("{:<18}{}\n", "category", category_ids[static_cast<std::size_t>(preferences.category)]);
    for (std::size_t i = 0; i < tool_key_table.size(); ++i)
        text += fmt::format("{:<18}{}\n", field_of(tool_key_table[i]), place_name(preferences.tool_keys[i]));
    return text;
}

}  // namespace whipcrack
