#include "session/tune.hpp"

namespace whipcrack {

void Tune::note(std::span<const SoundEvent> events) {
    using enum SoundAction;
    for (const auto& [action, named] : events) {
        const bool is_music =
            named != Sound::None && sound_table[static_cast<std::size_t>(named)].role == SoundRole::Music;
        if (action == StopMusic || (action == Stop && named == sound)) *this = {};
        else if (action == MuteMusic || action == UnmuteMusic) muted = action == MuteMusic;
        else if (action == SlowMusic) slowings += sound != Sound::None ? 1 : 0;
        else if (is_music && action != Stop) *this = {named, action == Loop};
    }
}

}  // namespace whipcrack
