// What is heard of the music, whatever the run does in time.
#include "shell/run_desk.hpp"

namespace whipcrack {
namespace {

Samples next_samples(Sounds& sounds, std::size_t count) {
    Samples samples(2 * count);
    sounds.mix(samples);
    return samples;
}

TEST(Sounds, TheMusicHasThePaceOfTheFrameThatWasJumpedTo) {
    const auto pack = std::make_shared<Pack>();
    Samples& tune = pack->sounds[static_cast<std::size_t>(Sound::CaveMusic)];
    for (int sample = 0; sample < 20'000; ++sample) tune.push_back(static_cast<std::int16_t>(sample));
    Sounds sounds;
    const auto pace_of = [&](int slowings) {
        sounds.play(pack, {}, {.sound = Sound::CaveMusic, .loops = true, .slowings = slowings});
        const Samples heard = next_samples(sounds, 2000);
        return static_cast<double>(heard.back() - heard[1]);
    };
    const double usual = pace_of(0);
    EXPECT_NEAR(pace_of(100) / usual, 34'100.0 / 44'100, 0.005);
    EXPECT_NEAR(pace_of(0) / usual, 1, 0.005);
}

class Music : public RunDesk {
protected:
    Music() {
        auto pack = shell->pack();
        pack.sounds = {};
        pack.sounds[static_cast<std::size_t>(Sound::CaveMusic)] = Samples(100, 10'000);
        pack.sounds[static_cast<std::size_t>(Sound::TitleMusic)] = Samples(100, 10'000);
        shell->use_pack(std::move(pack));
        play();
    }

    bool is_heard() {
        tick(3);
        return next_samples(shell->sounds(), 1).front() != 0;
    }
};

TEST_F(Music, StaysOffThroughARestartUntilItIsTurnedOn) {
    EXPECT_TRUE(is_heard());
    tap('M');
    EXPECT_FALSE(is_heard());
    tap(f7);
    EXPECT_TRUE(world().screens.music_on);
    EXPECT_FALSE(is_heard());
    for (const bool wanted : {true, false, true}) {
        tap('M');
        EXPECT_EQ(is_heard(), wanted);
    }
}

TEST_F(Music, TheTitlesThemeStartsThoughItIsOff) {
    shell->play(title_plan());
    tap('M');
    EXPECT_FALSE(is_heard());
    tick(400);
    EXPECT_TRUE(is_heard());
}

TEST_F(Music, APressThatThePausedGameIgnoresChangesNothing) {
    for (const Button button : {Button{'M'}, key::escape, Button{'M'}, key::escape, f7}) tap(button);
    EXPECT_FALSE(is_heard());
}

TEST_F(Music, CanBeTurnedOffWhileWatching) {
    run().open_timeline();
    for (const bool wanted : {false, true}) {
        tap('M');
        EXPECT_EQ(is_heard(), wanted);
    }
}

}  // namespace
}  // namespace whipcrack
