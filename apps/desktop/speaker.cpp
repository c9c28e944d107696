#include "desktop/speaker.hpp"

#include <utility>

#include "storage/warn.hpp"

namespace whipcrack {
namespace {

void SDLCALL fill(void* sounds, Uint8* bytes, int size) {
    static_cast<Sounds*>(sounds)->mix(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

}  // namespace

Speaker::Speaker(Sounds& sounds) : sounds_(&sounds) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
    if (device_ == 0) warn(fmt::format("playing without sound: {}", SDL_GetError()));
    else driver_ = SDL_GetCurrentAudioDriver();
}

void Speaker::open() {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.callback = fill;
    wanted.userdata = sounds_;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::tick() {
    constexpr int frames_between_tries = 60;
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
        if (frames_without_device_ == 0) warn("the sound device has gone; there is no sound until it is back");
    }
    if (device_ != 0 || driver_.empty() || ++frames_without_device_ % frames_between_tries != 0) return;
    // A sound server that has restarted needs a new connection. Another driver could take the device from it.
    if (SDL_AudioInit(driver_.c_str()) == 0) open();
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace whipcrack
