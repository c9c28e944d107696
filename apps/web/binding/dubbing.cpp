// Sounds take nearly all of a pack's time to load. So a worker loads them, and the page copies them over.
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): they last between the page's calls
std::shared_ptr<const Pack> awaiting_sounds;
Pack voices;
// NOLINTEND(*-avoid-non-const-global-variables)

}  // namespace

void await_sounds(std::shared_ptr<const Pack> silent) { awaiting_sounds = std::move(silent); }

WEB_EXPORT const char* web_load_sounds() {
    return outcome([] { voices = PackLibrary(stored_folder).open(std::nullopt, Parts::All); });
}

WEB_EXPORT std::size_t web_sound_count() { return sound_count; }
WEB_EXPORT std::size_t web_sound_length(std::size_t sound) { return voices.sounds.at(sound).size(); }

/// Gives the sound that length.
WEB_EXPORT std::int16_t* web_sound_samples(std::size_t sound, std::size_t length) {
    voices.sounds.at(sound).resize(length);
    return voices.sounds.at(sound).data();
}

WEB_EXPORT void web_dub() {
    web_shell().sounds().dub(awaiting_sounds, std::make_shared<const Pack>(std::exchange(voices, {})));
}

}  // namespace whipcrack
