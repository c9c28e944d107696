#include "desktop/speaker.hpp"

#include "storage/warn.hpp"

namespace whipcrack {
namespace {

void SDLCALL fill(void* sounds, Uint8* bytes, int size) {
    static_cast<Sounds*>(sounds)->mix(
        {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

}  // namespace

Speaker::Speaker(Sounds& sounds) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.callback = fill;
    wanted.userdata = &sounds;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) warn(fmt::format("playing without sound: {}", SDL_GetError()));
    else SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

}  // namespace whipcrack
