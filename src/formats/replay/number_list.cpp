#include "formats/replay/number_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace whipcrack {
namespace {

double number_on(ReplayLine line, std::string_view what) {
    const double number = line.at_end() ? 0 : line.real(what);
    line.expect_end();
    return number;
}

int whole_on(const ReplayLine& line, std::string_view what, int least = std::numeric_limits<int>::min(),
             int most = std::numeric_limits<int>::max()) {
    const double number = std::nearbyint(number_on(line, what));
    if (number < least || number > most)
        line.refuse(fmt::format("{} must be from {} to {}, not {}", what, least, most, number));
    return static_cast<int>(number);
}

/// The original compares the text, so even 0.0 is on.
bool switch_on(ReplayLine line, std::string_view what) {
    number_on(line, what);
    return line.at_end() || line.word(what) != "0";
}

}  // namespace

NumberList NumberList::of_line(ReplayLine& line, std::string_view name) {
    NumberList list(name);
    while (!line.at_end()) list.numbers_.push_back({line.word("a number"), line.line_number()});
    return list;
}

NumberList NumberList::of_file(std::string_view text, std::string_view name) {
    NumberList list(name);
    for (LineReader lines(text); const auto line = lines.next();)
        if (!line->text.empty()) list.numbers_.push_back(*line);
    return list;
}

/// A blank line stands for a number only in a file that has too few, and is not double-spaced.
std::vector<ReplayLine> NumberList::first(std::size_t count) const {
    const auto are_neighbours = [](const SourceLine& a, const SourceLine& b) { return a.number + 1 == b.number; };
    const bool blanks_count =
        numbers_.size() < count && std::ranges::adjacent_find(numbers_, are_neighbours) != numbers_.end();
    std::vector<ReplayLine> lines;
    for (const SourceLine& number : numbers_) {
        if (lines.size() >= count) break;
        if (blanks_count) lines.resize(static_cast<std::size_t>(number.number - numbers_.front().number), {name_, {}});
        lines.emplace_back(name_, number);
    }
    lines.resize(count, {name_, {}});
    return lines;
}

Settings NumberList::settings() const {
    const std::vector<ReplayLine> lines = first(7);
    return {
        .full_screen = switch_on(lines[0], "the full screen setting"),
        .high_detail = switch_on(lines[1], "the high detail setting"),
        .down_to_run = switch_on(lines[2], "the down to run setting"),
        .gamepad_on = switch_on(lines[3], "the gamepad setting"),
        .scale = std::max(1, whole_on(lines[4], "the scale", 0, largest_scale)),
        .music_volume = whole_on(lines[5], "the music volume"),
        .sound_volume = whole_on(lines[6], "the sound volume"),
    };
}

KeyBindings NumberList::keys() const {
    KeyBindings keys{};
    std::ranges::transform(first(keys.size()), keys.begin(), [](const ReplayLine& line) {
        return static_cast<Button>(whole_on(line, "each of the 12 key codes", 0, 255));
    });
    return keys;
}

decltype(Setup::gamepad) NumberList::gamepad() const {
    decltype(Setup::gamepad) buttons{};
    std::ranges::transform(first(buttons.size()), buttons.begin(),
                           [](const ReplayLine& line) { return whole_on(line, "each of the 9 gamepad buttons"); });
    return buttons;
}

}  // namespace whipcrack
