#include "media/audio/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

namespace whipcrack {
namespace {

class MixerTest : public testing::Test {
protected:
    MixerTest() {
        sound(Sound::Jump) = {1000, -1000, 2000, -2000, 3000, -3000};
        sound(Sound::CaveMusic) = {100, 100, 200, 200};
    }

    Samples& sound(Sound which) { return pack_->sounds[static_cast<std::size_t>(which)]; }

    Mixer mixer(int music_volume = 17, int sound_volume = 17) {
        return {*pack_, {.music_volume = music_volume, .sound_volume = sound_volume}};
    }

    /// The left channel's next samples. The loudest setting, 17, gives 0.6 of a sound's strength.
    static Samples left(Mixer& mixer, std::initializer_list<SoundEvent> events, std::size_t count) {
        mixer.apply(events);
        Samples both(2 * count, 1);
        mixer.mix(both);
        Samples one;
        for (std::size_t i = 0; i < both.size(); i += 2) one.push_back(both[i]);
        return one;
    }

private:
    std::unique_ptr<Pack> pack_ = std::make_unique<Pack>();
};

TEST_F(MixerTest, PlaysASoundOnceInStereo) {
    Mixer it = mixer();
    it.apply(std::array{SoundEvent{SoundAction::Play, Sound::Jump}, SoundEvent{SoundAction::Loop, Sound::Whip}});
    Samples out(8, 1);
    it.mix(out);
    EXPECT_EQ(out, (Samples{599, -599, 1199, -1199, 1798, -1798, 0, 0}));
}

TEST_F(MixerTest, PlayRestartsAndPlayIfSilentWaits) {
    Mixer it = mixer();
    EXPECT_EQ(left(it, {{SoundAction::Play, Sound::Jump}}, 2), (Samples{599, 1199}));
    EXPECT_EQ(left(it, {{SoundAction::Play, Sound::Jump}}, 1), (Samples{599}));
    EXPECT_EQ(left(it, {{SoundAction::PlayIfSilent, Sound::Jump}}, 3), (Samples{1199, 1798, 0}));
    EXPECT_EQ(left(it, {{SoundAction::PlayIfSilent, Sound::Jump}}, 1), (Samples{599}));
    EXPECT_EQ(left(it, {{SoundAction::Stop, Sound::Jump}}, 1), (Samples{0}));
}

TEST_F(MixerTest, MusicLoopsRunsOnWhileMutedAndStopsAlone) {
    Mixer it = mixer();
    EXPECT_EQ(left(it, {{SoundAction::Loop, Sound::CaveMusic}}, 4), (Samples{60, 120, 60, 120}));
    EXPECT_EQ(left(it, {{SoundAction::MuteMusic}, {SoundAction::Play, Sound::Jump}}, 1), (Samples{599}));
    EXPECT_EQ(left(it, {{SoundAction::UnmuteMusic}}, 1), (Samples{1319}));
    EXPECT_EQ(left(it, {{SoundAction::StopMusic}}, 2), (Samples{1798, 0}));
}

TEST_F(MixerTest, SlowMusicLastsLongerUntilStartedAgain) {
    sound(Sound::CaveMusic) = Samples(2 * 4400, 1000);
    Mixer it = mixer();
    EXPECT_EQ(
        std::ranges::count(left(it, {{SoundAction::Play, Sound::CaveMusic}, {SoundAction::SlowMusic}}, 5000), 599),
        4410);
    EXPECT_EQ(std::ranges::count(left(it, {{SoundAction::Play, Sound::CaveMusic}}, 5000), 599), 4400);
}

TEST_F(MixerTest, HasAVolumeForMusicAndOneForEffects) {
    Mixer effects = mixer(0, 15);
    EXPECT_EQ(left(effects, {{SoundAction::Loop, Sound::CaveMusic}, {SoundAction::Play, Sound::Jump}}, 1),
              (Samples{215}));
    Mixer music = mixer(99, 0);
    EXPECT_EQ(left(music, {{SoundAction::Loop, Sound::CaveMusic}, {SoundAction::Play, Sound::Jump}}, 1), (Samples{60}));
}

TEST_F(MixerTest, ClipsRatherThanWraps) {
    sound(Sound::Jump) = sound(Sound::Whip) = {32000, 0, -32000, 0};
    Mixer it = mixer();
    EXPECT_EQ(left(it, {{SoundAction::Play, Sound::Jump}, {SoundAction::Play, Sound::Whip}}, 2),
              (Samples{32767, -32768}));
}

}  // namespace
}  // namespace whipcrack
