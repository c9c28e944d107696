#include "formats/save/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>
#include <variant>
#include <vector>

#include "formats/replay/buttons.hpp"
#include "formats/replay/replay_line.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

constexpr std::string_view save_mark = "whipcrack-save";
constexpr std::string_view last_word = "end";

struct SaveField {
    std::string name;
    std::variant<int*, bool*, Button*> value;
    int least = 0;
    int most = largest_record;
};

struct SaveSection {
    std::string_view title;
    std::vector<SaveField> fields;
};

std::vector<SaveField> record_fields(Records& it) {
    return {
        {"scores.first-time", &it.first_time},
        {"scores.money", &it.money, 0, largest_money_record},
        {"scores.seconds", &it.seconds},
        {"scores.kills", &it.kills},
        {"scores.saves", &it.saves},
        {"scores.plays", &it.plays},
        {"scores.wins", &it.wins},
        {"scores.deaths", &it.deaths},
        {"scores.sun", &it.sun, 0, largest_room_score},
        {"scores.moon", &it.moon, 0, largest_room_score},
        {"scores.stars", &it.stars, 0, largest_room_score},
        {"shortcuts.open", &it.shortcuts, 0, most_shortcuts},
        {"shortcuts.owed", &it.owed},
    };
}

std::vector<SaveField> setting_fields(Settings& it) {
    return {
        {"settings.full-screen", &it.full_screen},
        {"settings.high-detail", &it.high_detail},
        {"settings.down-to-run", &it.down_to_run},
        {"settings.gamepad", &it.gamepad_on},
        {"settings.scale", &it.scale, 1, largest_scale},
        {"settings.music-volume", &it.music_volume, 0, loudest_volume},
        {"settings.sound-volume", &it.sound_volume, 0, loudest_volume},
    };
}

std::vector<SaveField> binding_fields(Save& save) {
    using Limits = std::numeric_limits<int>;
    constexpr std::array actions{"up",  "down", "left", "right", "jump", "attack", "item",
                                 "run", "bomb", "rope", "flare", "pay",  "start"};
    constexpr auto first_on_pad = static_cast<std::size_t>(Action::Jump);
    std::vector<SaveField> fields;
    fields.reserve(save.keys.size() + save.gamepad.size());
    for (std::size_t i = 0; i < save.keys.size(); ++i)
        fields.push_back({fmt::format("keys.{}", actions[i]), &save.keys[i]});
    for (std::size_t i = 0; i < save.gamepad.size(); ++i)
        fields.push_back(
            {fmt::format("gamepad.{}", actions[first_on_pad + i]), &save.gamepad[i], Limits::min(), Limits::max()});
    return fields;
}

std::vector<SaveField> total_fields(Totals& totals) {
    std::vector<SaveField> fields;
    fields.reserve(totals.size());
    for (std::size_t i = 0; i < totals.size(); ++i) fields.push_back({total_name(i), &totals[i], 0, largest_total});
    return fields;
}

/// The one list that reading and writing share.
std::vector<SaveSection> sections_of(Save& save) {
    return {{"Records", record_fields(save.records)},
            {"Settings", setting_fields(save.settings)},
            {"Controls", binding_fields(save)},
            {"Statistics", total_fields(save.totals)}};
}

std::string setting_text(const SaveField& field) {
    if (const auto* number = std::get_if<int*>(&field.value)) return std::to_string(**number);
    if (const auto* flag = std::get_if<bool*>(&field.value)) return **flag ? "yes" : "no";
    return button_name(*std::get<Button*>(field.value));
}

void read_value(const SaveField& field, ReplayLine& line) {
    if (const auto* number = std::get_if<int*>(&field.value)) {
        **number = line.integer(field.name, field.least, field.most);
    } else if (const auto* flag = std::get_if<bool*>(&field.value)) {
        **flag = line.yes_or_no(field.name);
    } else {
        *std::get<Button*>(field.value) = line.button();
    }
}

const SaveField& field_named(const std::string& name, const std::vector<SaveSection>& sections,
                             const ReplayLine& line) {
    for (const SaveSection& section : sections)
        if (const auto field = std::ranges::find(section.fields, name, &SaveField::name); field != section.fields.end())
            return *field;
    line.refuse("unknown field " + quoted_for_message(name));
}

void read_version(const std::string& word, ReplayLine& line, std::string_view file) {
    if (word != save_mark) line.refuse(fmt::format("a save starts with '{} {}'", save_mark, save_version));
    if (const int version = line.integer("the version", 1); version > save_version)
        throw NewerSave(file, line.line_number(),
                        fmt::format("save version {} needs a newer Whipcrack: this one reads up to version {}", version,
                                    save_version));
}

}  // namespace

Save parse_save(std::string_view bytes, std::string_view name) {
    Save save;
    const std::vector<SaveSection> sections = sections_of(save);
    const std::string text = decode_text(bytes);
    std::set<std::string, std::less<>> seen;
    int last_line = 1;
    LineReader lines(text);
    while (const auto source = lines.next()) {
        ReplayLine line(name, *source);
        line.drop_comment();
        if (line.at_end()) continue;
        last_line = source->number;
        const std::string word = lower_case(line.word("the field"));
        if (seen.contains(last_word)) line.refuse("there is more after 'end'");
        if (seen.empty()) read_version(word, line, name);
        else if (word != last_word) read_value(field_named(word, sections, line), line);
        if (!seen.insert(word).second) line.refuse(word + " is there twice");
        line.expect_end();
    }
    if (!seen.contains(last_word)) throw BadInput(name, last_line, "cut short: a save's last line is 'end'");
    return save;
}

std::string format_save(const Save& save) {
    std::string text = fmt::format("{} {}\n", save_mark, save_version);
    for (const std::string_view name : unlocks(save.records)) text += fmt::format("# Unlocked: {}\n", name);
    Save copy = save;
    for (const auto& [title, fields] : sections_of(copy)) {
        text += fmt::format("\n# {}\n", title);
        for (const SaveField& field : fields) text += fmt::format("{:<22}{}\n", field.name, setting_text(field));
    }
    return text + fmt::format("\n{}\n", last_word);
}

void apply_save(const Save& save, Setup& setup) {
    setup.high_scores = high_scores_of(save.records);
    setup.settings = save.settings;
    setup.keys = save.keys;
    setup.gamepad = save.gamepad;
}

}  // namespace whipcrack
