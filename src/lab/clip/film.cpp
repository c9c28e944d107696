#include "lab/clip/film.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "game/world/world.hpp"
#include "media/audio/mixer.hpp"
#include "media/draw/pictures.hpp"
#include "session/session.hpp"

namespace whipcrack {
namespace {

/// Wide enough for the keys, and tall enough for hit points.
constexpr int least_width = 112;
constexpr int margin = 8;

Box window_for(const ClipStyle& style) {
    if (style.crop || !style.focus) return style.crop.value_or(whole_screen);
    const Box wanted = grown(*style.focus, margin);
    return {0, 0, std::clamp(wanted.right - wanted.left, least_width - 1, whole_screen.right),
            std::min(wanted.bottom - wanted.top, whole_screen.bottom)};
}

/// A replay may go on after its game has quit. One that stops says so when it is filmed.
int frames_to_film(const Replay& replay, const Pack& pack, const ClipStyle& style) {
    const int wanted = std::min(replay.frames - 1, style.last_frame.value_or(replay.frames)) + 1;
    try {
        Session session(pack, replay);
        session.follow(replay.input, wanted);
        return session.has_quit() ? session.frames_played() : wanted;
    } catch (const RunStopped&) {
        return wanted;
    }
}

}  // namespace

Film::Film(const Replay& replay, const Pack& pack, const ClipStyle& style)
    : replay_(&replay),
      pack_(&pack),
      style_(style),
      last_(frames_to_film(replay, pack, style) - 1),
      window_(window_for(style)) {
    if (frames() < 1)
        throw BadInput(fmt::format("there is nothing to show: the run has {} frames, and the clip starts at frame {}",
                                   last_ + 1, style.first_frame));
}

Box Film::window_on(const World& world) const {
    if (style_.crop || !style_.focus) return window_;
    const Box& focus = *style_.focus;
    const int left = std::clamp(((focus.left + focus.right - window_.right) / 2) - world.view.x, 0,
                                whole_screen.right - window_.right);
    const int top = std::clamp(((focus.top + focus.bottom - window_.bottom) / 2) - world.view.y, 0,
                               whole_screen.bottom - window_.bottom);
    return {left, top, left + window_.right, top + window_.bottom};
}

void Film::spaced_pictures(int count, const TakePicture& take) const {
    Session session(*pack_, *replay_);
    Picture screen;
    for (int index = 0, played = 0; index < count; ++index) {
        const std::int64_t middle = ((std::int64_t{2} * index) + 1) * frames() / (std::int64_t{2} * count);
        for (; played <= style_.first_frame + middle; ++played) session.advance(replay_->input.at(played));
        const Box window = window_on(session.world());
        render(session.world(), *pack_, screen);
        draw_overlays(session.world(), *pack_, style_.overlays, window, screen);
        take(index, enlarged_part(screen, window, style_.scale));
    }
}

void Film::each_sound(const std::function<void(std::span<const std::int16_t>)>& take) const {
    Session session(*pack_, *replay_);
    Mixer mixer(*pack_, Settings{});  // The volumes were for the player's speakers.
    Samples samples(static_cast<std::size_t>(2 * style_.slow * sample_rate / frames_per_second));
    mixer.apply(sounds(session.world()));
    for (int frame = 0; frame <= last_; ++frame) {
        session.advance(replay_->input.at(frame));
        if (!session.has_quit()) mixer.apply(sounds(session.world()));
        mixer.mix(samples);
        if (frame >= style_.first_frame) take(samples);
    }
}

}  // namespace whipcrack
