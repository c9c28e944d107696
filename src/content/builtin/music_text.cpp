#include "content/builtin/music_text.hpp"

#include "content/builtin/sections.hpp"
#include "content/builtin/text_formats.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

constexpr int most_bars = 128;
constexpr int most_minutes = 5;

/// Calls `read(rest of the header, body)` for each run of lines that starts with `keyword`.
template <typename Read>
void for_each_block(std::span<const TextLine> lines, std::string_view keyword, Read read) {
    auto start = std::ranges::find_if(lines, [](const TextLine& line) { return !line.text.empty(); });
    while (start != lines.end()) {
        Words header(*start);
        if (!header.accept(keyword)) start->fail(fmt::format("expected '{} NAME'", keyword));
        const auto end =
            std::find_if(start + 1, lines.end(), [&](const TextLine& line) { return Words(line).peek() == keyword; });
        read(header, std::span(start + 1, end));
        start = end;
    }
}

int semitones_above_a4(const TextLine& line, std::string_view note) {
    constexpr std::string_view scale = "C D EF G A B";
    const bool sharp = note.size() == 3 && note[1] == '#';
    const bool flat = note.size() == 3 && note[1] == 'b';
    if ((note.size() != 2 && !sharp && !flat) || note[0] < 'A' || note[0] > 'G' || note.back() < '1' ||
        note.back() > '7') {
        line.fail(fmt::format("expected a note such as C4, F#2 or Bb5, but found '{}'", note));
    }
    return static_cast<int>(scale.find(note[0])) - 9 + (sharp ? 1 : 0) - (flat ? 1 : 0) + 12 * (note.back() - '4');
}

void add_step(Part& part, const TextLine& line, std::string_view step, int tick, int ticks) {
    if (step == "-") {
        bool held = false;
        for (Note& note : part.notes) {
            if (note.ticks == 0 || note.start_tick + note.ticks != tick) continue;
            note.ticks += ticks;
            held = true;
        }
        if (!held) line.fail("'-' has no note to hold");
    } else if (step == "x") {
        part.notes.push_back({.start_tick = tick});
    } else if (step != ".") {
        for (std::size_t from = 0; from <= step.size();) {
            const std::size_t to = std::min(step.find('+', from), step.size());
            part.notes.push_back({tick, ticks, semitones_above_a4(line, step.substr(from, to - from))});
            from = to + 1;
        }
    }
}

void add_bars(Part& part, const TextLine& line) {
    Words words(line);
    for (words.accept("|"); !words.done(); ++part.bars) {
        if (part.bars == most_bars) line.fail(fmt::format("a part may have at most {} bars", most_bars));
        std::vector<std::string_view> steps;
        while (!words.done() && !words.accept("|")) steps.push_back(words.word("a step"));
        const int count = static_cast<int>(steps.size());
        if (count == 0 || ticks_per_bar % count != 0) {
            line.fail(
                fmt::format("bar {} has {} steps, which does not divide {}", part.bars + 1, count, ticks_per_bar));
        }
        int tick = part.bars * ticks_per_bar;
        for (const std::string_view step : steps) {
            add_step(part, line, step, tick, ticks_per_bar / count);
            tick += ticks_per_bar / count;
        }
    }
}

Part read_part(Words& header, std::span<const TextLine> body, const Instruments& instruments) {
    const std::string_view name = header.word("an instrument");
    if (!instruments.contains(name)) header.line().fail(fmt::format("there is no instrument called {}", name));
    Part part;
    part.instrument = instruments.at(name);
    if (header.accept("pan")) part.pan_percent = header.integer("a percentage", -100, 100);
    if (header.accept("echo")) {
        part.echo_ms = header.integer("milliseconds", 1, 2000);
        part.echo_percent = header.integer("a percentage", 1, 100);
    }
    header.finish();
    for (const TextLine& line : body) add_bars(part, line);
    if (part.bars == 0) header.line().fail("no bars follow");
    return part;
}

Score read_score(Words& header, std::span<const TextLine> body, const Instruments& instruments) {
    Score score;
    score.bar_ms = header.integer("a bar's milliseconds", 500, 8000);
    score.peak_percent = header.integer("the peak as a percentage", 1, 100);
    header.finish();
    for_each_block(body, "part", [&](Words& part_header, std::span<const TextLine> bars) {
        const Part& part = score.parts.emplace_back(read_part(part_header, bars, instruments));
        if (score.bars == 0) score.bars = part.bars;
        if (score.bars % part.bars == 0) return;
        part_header.line().fail(fmt::format("{} bars do not divide the first part's {}", part.bars, score.bars));
    });
    if (score.parts.empty()) header.line().fail("no parts follow");
    if (score.bars * score.bar_ms > most_minutes * 60'000)
        header.line().fail(fmt::format("a piece may last at most {} minutes", most_minutes));
    return score;
}

}  // namespace

Instruments parse_instruments(const TextFile& file) {
    Instruments instruments;
    for_each_block(text_lines(file), "instrument", [&](Words& header, std::span<const TextLine> body) {
        const std::string_view name = header.word("a name");
        if (instruments.contains(name)) header.line().fail(fmt::format("{} is defined already", name));
        instruments.emplace(name, read_recipe(header, body));
    });
    return instruments;
}

void parse_music(const TextFile& file, const Instruments& instruments, std::map<Sound, Score>& scores) {
    parse_sections(file, "music", sound_named, scores, [&](Sound sound, Words& header, std::span<const TextLine> body) {
        if (sound_table[static_cast<std::size_t>(sound)].role != SoundRole::Music) {
            header.line().fail("this is an effect, not music");
        }
        return read_score(header, body, instruments);
    });
}

}  // namespace whipcrack
