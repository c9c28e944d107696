#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "base/bad_input.hpp"
#include "content/builtin/music_text.hpp"
#include "content/load.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t second = 2 * std::size_t{sample_rate};

Samples performed(std::string_view text) {
    std::map<Sound, Score> scores;
    parse_music({"a.music", text}, parse_instruments({"i.txt", "instrument tone 50\nsine 1000 pitch 440 level 100"}),
                scores);
    return perform(scores.at(Sound::CaveMusic));
}

std::string refusal(std::string_view text) {
    try {
        performed(text);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

int peak(std::span<const std::int16_t> samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max<int>(highest, -lowest);
}

double loudness(const Samples& samples) {
    double sum = 0;
    for (const double value : samples) sum += value * value;
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

int cycles(std::span<const std::int16_t> samples) {
    int count = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) count += samples[i - 2] < 0 && samples[i] >= 0 ? 1 : 0;
    return count;
}

TEST(Music, NotesHaveTheirPitchAndLength) {
    const Samples samples = performed("music cave 2000 50\npart tone\nA3 - C#5 . | Bb2 .");
    ASSERT_EQ(samples.size(), 4 * second);
    const std::span all(samples);
    EXPECT_NEAR(cycles(all.first(second)), 220, 1);
    EXPECT_NEAR(cycles(all.subspan(second, second / 2)), 277, 1);
    EXPECT_EQ(peak(all.subspan(3 * second / 2, second / 2)), 0);
    EXPECT_NEAR(cycles(all.subspan(2 * second, second)), 117, 1);
    EXPECT_NEAR(peak(samples), 16383, 1);
}

TEST(Music, ShortPartsRepeatAndChordsSoundTogether) {
    EXPECT_TRUE(performed("music cave 500 50\npart tone\nA4 | E4\npart tone\nC5") ==
                performed("music cave 500 50\npart tone\nA4+C5 | E4+C5"));
}

TEST(Music, ALineMayBeginAndEndWithABarLine) {
    EXPECT_TRUE(performed("music cave 500 50\npart tone\n| A4 | E4 |") ==
                performed("music cave 500 50\npart tone\nA4 | E4"));
}

TEST(Music, AnEchoPastTheEndReturnsAtTheStartOnTheOtherSide) {
    const Samples samples = performed("music cave 2000 50\npart tone pan 100 echo 1000 50\n. x");
    for (std::size_t i = 0; i < second; i += 2) {
        ASSERT_NEAR(2 * samples[i], samples[second + i + 1], 2);
        ASSERT_EQ(samples[i + 1], 0);
    }
    EXPECT_GT(peak(std::span(samples).first(second)), 8000);
}

TEST(Music, MistakesAreNamedWithTheirLine) {
    const auto part = [](const std::string& rest) { return refusal("music cave 1000 50\npart " + rest); };
    EXPECT_EQ(part("tuba\nA4"), "a.music:2: there is no instrument called tuba");
    EXPECT_EQ(part("tone"), "a.music:2: no bars follow");
    EXPECT_EQ(part("tone\nH4"), "a.music:3: expected a note such as C4, F#2 or Bb5, but found 'H4'");
    EXPECT_EQ(part("tone\nA4+"), "a.music:3: expected a note such as C4, F#2 or Bb5, but found ''");
    EXPECT_EQ(part("tone\nA4 . - ."), "a.music:3: '-' has no note to hold");
    EXPECT_EQ(part("tone\nx | x x x x x"), "a.music:3: bar 2 has 5 steps, which does not divide 48");
    EXPECT_EQ(part("tone\nx\npart tone\nx | x"), "a.music:4: 2 bars do not divide the first part's 1");
    EXPECT_EQ(refusal("music cave 1000 50"), "a.music:1: no parts follow");
    EXPECT_EQ(refusal("music jump 1000 50"), "a.music:1: this is an effect, not music");
}

TEST(Music, EveryBuiltinPieceIsQuieterThanMostEffectsAndLoopsWithoutAClick) {
    const Pack pack = builtin_pack();
    std::vector<double> effects;
    for (std::size_t i = 0; i < sound_count; ++i) {
        if (sound_table[i].role == SoundRole::Effect) effects.push_back(loudness(pack.sounds[i]));
    }
    std::ranges::sort(effects);
    for (std::size_t i = 0; i < sound_count; ++i) {
        if (sound_table[i].role != SoundRole::Music) continue;
        SCOPED_TRACE(sound_table[i].name);
        const Samples& samples = pack.sounds[i];
        ASSERT_GT(samples.size(), 15 * second);
        EXPECT_LT(peak(samples), 12000);
        EXPECT_GT(loudness(samples), 1000);
        EXPECT_LT(loudness(samples), effects[effects.size() / 2]);
        EXPECT_NEAR(samples[0], samples[samples.size() - 2], 150);
        EXPECT_NEAR(samples[1], samples.back(), 150);
    }
    for (const Sound played_once : {Sound::VictoryMusic, Sound::CreditsMusic}) {
        EXPECT_EQ(peak(std::span(pack.sounds[static_cast<std::size_t>(played_once)]).last(second)), 0);
    }
}

}  // namespace
}  // namespace whipcrack
