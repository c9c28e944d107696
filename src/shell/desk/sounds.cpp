#include "shell/desk/sounds.hpp"

#include <algorithm>

namespace whipcrack {

void Sounds::set_volumes(const Settings& settings) {
    const std::scoped_lock lock(mutex_);
    settings_ = settings;
    if (mixer_) mixer_->set_volumes(settings);
}

void Sounds::play(const std::shared_ptr<const Pack>& pack, std::span<const SoundEvent> events, const Tune& tune) {
    using enum SoundAction;
    const std::scoped_lock lock(mutex_);
    if (const auto& heard = pack == silent_ ? voices_ : pack; heard != pack_) {
        pack_ = heard;
        mixer_.emplace(*pack_, settings_);
        tune_ = {};
    }
    mixer_->apply(events);
    tune_.note(events);
    const auto apply = [&](SoundAction action, Sound sound = Sound::None) {
        mixer_->apply(std::array{SoundEvent{action, sound}});
    };
    if (tune_.sound != tune.sound) apply(StopMusic);
    if (tune_.sound != tune.sound || tune_.slowings != tune.slowings) {
        apply(tune.loops ? Loop : Play, tune.sound);
        for (int count = 0; count < tune.slowings; ++count) apply(SlowMusic);
    }
    if (tune_ != tune) apply(tune.muted ? MuteMusic : UnmuteMusic);
    tune_ = tune;
}

void Sounds::silence() {
    const std::scoped_lock lock(mutex_);
    mixer_.reset();
    pack_.reset();
}

void Sounds::dub(std::shared_ptr<const Pack> silent, std::shared_ptr<const Pack> voices) {
    silent_ = std::move(silent);
    voices_ = std::move(voices);
}

void Sounds::mix(std::span<std::int16_t> out) {
    const std::scoped_lock lock(mutex_);
    if (mixer_) mixer_->mix(out);
    else std::ranges::fill(out, 0);
}

}  // namespace whipcrack
