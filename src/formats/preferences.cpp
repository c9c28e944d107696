#include "formats/preferences.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/replay_line.hpp"

namespace whipcrack {

namespace {

constexpr std::string_view first_word = "whipcrack-preferences";

struct Switch {
    std::string_view name;
    bool Preferences::* value;
};
constexpr auto switches = std::to_array<Switch>({{"whole-pixels", &Preferences::whole_pixels},
                                                 {"smooth-motion", &Preferences::smooth_motion},
                                                 {"timer", &Preferences::timer}});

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
            const auto field = std::ranges::find(switches, word, &Switch::name);
            if (field == switches.end()) line.refuse("unknown field " + quoted_for_message(word));
            preferences.*field->value = line.yes_or_no(word);
        } else if (word != first_word) {
            line.refuse(fmt::format("preferences start with '{} {}'", first_word, preferences_version));
        } else if (const int version = line.integer("the version", 1); version > preferences_version) {
            throw NewerSave(name, fmt::format("preferences of version {} need a newer Whipcrack", version));
        }
        has_version = true;
        line.expect_end();
    }
    return preferences;
}

std::string format_preferences(const Preferences& preferences) {
    std::string text = fmt::format("{} {}\n", first_word, preferences_version);
    for (const auto& [name, value] : switches)
        text += fmt::format("{:<16}{}\n", name, preferences.*value ? "yes" : "no");
    return text;
}

}  // namespace whipcrack
