// Sounds leave the world as events; playing them is somebody else's job.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace whipcrack {

enum class Sound : std::uint8_t {
#define SOUND(id, ...) id,
#include "catalog/sounds.def"
#undef SOUND
    None,
};
inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::None);

enum class SoundRole : std::uint8_t { Effect, Music };

struct SoundInfo {
    std::string_view name;
    SoundRole role = SoundRole::Effect;
};

inline constexpr std::array<SoundInfo, sound_count> sound_table{{
#define SOUND(id, name, role) {name, SoundRole::role},
#include "catalog/sounds.def"
#undef SOUND
}};

enum class SoundAction : std::uint8_t {
    Play,          ///< From its start, cutting off an earlier play of the same sound.
    PlayIfSilent,  ///< Only if that sound is not playing already.
    Loop,
    Stop,
    StopMusic,  ///< All music. This and the next three name no sound.
    MuteMusic,  ///< The music runs on unheard while the game is paused.
    UnmuteMusic,
    SlowMusic,  ///< The music drops 100 Hz of its 44,100 until it is next started.
};

struct SoundEvent {
    SoundAction action = SoundAction::Play;
    Sound sound = Sound::None;
};

}  // namespace whipcrack
