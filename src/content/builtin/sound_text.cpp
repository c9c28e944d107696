#include "content/builtin/sections.hpp"
#include "content/builtin/text_formats.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

constexpr int longest_ms = 20000;
constexpr int highest_hertz = 20000;

Wave read_wave(Words& words) {
    constexpr std::array<std::string_view, 6> names{"sine", "triangle", "square", "pulse", "saw", "noise"};
    const std::string_view name = words.word("a wave");
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names)) words.line().fail(fmt::format("unknown wave '{}'", name));
    return static_cast<Wave>(index);
}

Curve read_curve(Words& words, std::string_view what, int least, int most) {
    Curve curve{words.integer(what, least, most)};
    while (!words.done() && words.peek().front() <= '9') curve.push_back(words.integer(what, least, most));
    return curve;
}

Curve read_frequencies(Words& words) { return read_curve(words, "hertz", 1, highest_hertz); }

Wobble read_wobble(Words& words) { return {words.integer("hertz", 1, 1000), words.integer("a percentage", 1, 99)}; }

void read_repeat(Voice& voice, Words& words) {
    voice.count = words.integer("a count", 1, 100);
    voice.period_ms = words.integer("milliseconds", 1, longest_ms / voice.count);
}

Voice read_voice(const TextLine& line) {
    Words words(line);
    Voice voice;
    voice.wave = read_wave(words);
    voice.length_ms = words.integer("milliseconds", 5, longest_ms);
    while (!words.done()) {
        const std::string_view name = words.word("a setting");
        voice.stepped |= name == "notes";
        if (name == "pitch" || name == "notes") voice.pitch = read_frequencies(words);
        else if (name == "at") voice.start_ms = words.integer("milliseconds", 0, longest_ms);
        else if (name == "level") voice.level = read_curve(words, "a percentage", 0, 1000);
        else if (name == "lowpass") voice.lowpass = read_frequencies(words);
        else if (name == "band") voice.band = read_frequencies(words);
        else if (name == "vibrato") voice.vibrato = read_wobble(words);
        else if (name == "tremolo") voice.tremolo = read_wobble(words);
        else if (name == "repeat") read_repeat(voice, words);
        else line.fail(fmt::format("unknown setting '{}'", name));
    }
    return voice;
}

}  // namespace

Recipe read_recipe(Words& header, std::span<const TextLine> body) {
    Recipe recipe;
    recipe.peak_percent = header.integer("the peak as a percentage", 1, 100);
    header.finish();
    for (const TextLine& line : body) {
        if (!line.text.empty()) recipe.voices.push_back(read_voice(line));
    }
    if (recipe.voices.empty()) header.line().fail("no voices follow");
    return recipe;
}

void parse_sounds(const TextFile& file, std::map<Sound, Recipe>& recipes) {
    parse_sections(
        file, "sound", sound_named, recipes,
        [](Sound /*sound*/, Words& header, std::span<const TextLine> body) { return read_recipe(header, body); });
}

}  // namespace whipcrack
