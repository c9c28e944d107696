// The pictures and sound of a clip.
#pragma once

#include <functional>
#include <span>

#include "formats/replay/replay.hpp"
#include "lab/clip/style.hpp"

namespace whipcrack {

class Film {
public:
    /// Both must outlive it. Throws BadInput if the style leaves no frame of the replay.
    Film(const Replay& replay, const Pack& pack, const ClipStyle& style);

    [[nodiscard]] int frames() const { return last_ - style_.first_frame + 1; }
    [[nodiscard]] int slow() const { return style_.slow; }
    [[nodiscard]] int width() const { return (window_.right - window_.left + 1) * style_.scale; }
    [[nodiscard]] int height() const { return (window_.bottom - window_.top + 1) * style_.scale; }

    using TakePicture = std::function<void(int index, const Picture&)>;

    /// Each of these plays the replay.
    void each_picture(const TakePicture& take) const { spaced_pictures(frames(), take); }
    /// Cuts the film into `count` equal parts, no more than it has frames, and draws only the middle frame of each.
    void spaced_pictures(int count, const TakePicture& take) const;
    /// A frame's worth at a time, of interleaved stereo. Slow motion spaces sounds out, but keeps their pitch.
    void each_sound(const std::function<void(std::span<const std::int16_t>)>& take) const;

private:
    [[nodiscard]] Box window_on(const World& world) const;

    const Replay* replay_;
    const Pack* pack_;
    ClipStyle style_;
    int last_;
    Box window_;  ///< The crop, or the size of what follows the focus.
};

}  // namespace whipcrack
