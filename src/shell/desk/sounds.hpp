// What the player hears. `mix` may be called from another thread.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "media/audio/mixer.hpp"
#include "session/tune.hpp"

namespace whipcrack {

class Sounds {
public:
    void set_volumes(const Settings& settings);
    /// Plays a frame's sounds, and then `tune` if a jump in time has left other music on.
    void play(const std::shared_ptr<const Pack>& pack, std::span<const SoundEvent> events, const Tune& tune);
    void silence();
    /// Gives a pack that was loaded without its sounds those of another, once they are ready.
    void dub(std::shared_ptr<const Pack> silent, std::shared_ptr<const Pack> voices);

    /// Fills `out` with interleaved stereo.
    void mix(std::span<std::int16_t> out);

private:
    std::mutex mutex_;
    std::shared_ptr<const Pack> pack_;
    std::shared_ptr<const Pack> silent_;
    std::shared_ptr<const Pack> voices_;
    std::optional<Mixer> mixer_;
    Settings settings_;
    Tune tune_;
};

}  // namespace whipcrack
