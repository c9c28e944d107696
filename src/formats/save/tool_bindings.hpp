// The keys that work on a run from outside it. They are bound by place, so that every layout has them.
#pragma once

#include <algorithm>
#include <array>

#include "formats/save/key_places.hpp"

namespace whipcrack {

enum class ToolKey : std::uint8_t {
    Menu,
    FullScreen,
    Screenshot,
    Clip,
    Rewind,
    Freeze,
    FrameOn,
    FrameBack,
    Slower,
    Faster,
    Timeline,  ///< On the timeline, it takes over.
    HitBoxes,
    HitPoints,
    FallCounter,
    HeldKeys,
    SaveSlot,
    NextSlot,
    LoadSlot,
    SameSeed,
    NewSeed,
    Editor,
    // These work on the timeline alone.
    Play,
    SaveReplay,
    LeapBack,
    LeapOn,
    ToStart,
    ToEnd,
};

struct ToolKeyInfo {
    std::string_view id;           ///< In the preferences.
    std::string_view usual_place;  ///< For `place_named`.
    std::string_view does;
};

/// Indexed by ToolKey.
inline constexpr auto tool_key_table = std::to_array<ToolKeyInfo>({
    {"menu", "Tab", "MENU"},
    {"full-screen", "F4", "FULL SCREEN"},
    {"screenshot", "F12", "SCREENSHOT"},
    {"clip", "F11", "CLIP 10 SECONDS"},
    {"rewind", "Backspace", "HOLD TO REWIND"},
    {"freeze", "Slash", "FREEZE OR GO ON"},
    {"frame-on", "Period", "ONE FRAME ON"},
    {"frame-back", "Comma", "ONE FRAME BACK"},
    {"slower", "Minus", "SLOWER"},
    {"faster", "Equal", "FASTER"},
    {"timeline", "KeyT", "TIMELINE, TAKE OVER"},
    {"hit-boxes", "Digit1", "HIT BOXES"},
    {"hit-points", "Digit2", "HIT POINTS"},
    {"fall-counter", "Digit3", "FALL COUNTER"},
    {"held-keys", "Digit4", "HELD KEYS"},
    {"save-slot", "F5", "SAVE TO THE SLOT"},
    {"next-slot", "F6", "NEXT SLOT"},
    {"load-slot", "F9", "LOAD THE SLOT"},
    {"same-seed", "F7", "RESTART, SAME SEED"},
    {"new-seed", "F8", "RESTART, NEW SEED"},
    {"editor", "F2", "EDITOR, TEST RUN"},
    {"play", "Space", "TIMELINE: PLAY"},
    {"save-replay", "KeyS", "TIMELINE: SAVE"},
    {"leap-back", "PageUp", "TIMELINE: 5 S BACK"},
    {"leap-on", "PageDown", "TIMELINE: 5 S ON"},
    {"to-start", "Home", "TIMELINE: START"},
    {"to-end", "End", "TIMELINE: END"},
});
static_assert(tool_key_table.size() == static_cast<std::size_t>(ToolKey::ToEnd) + 1);

constexpr bool is_for_timeline(ToolKey tool) { return tool >= ToolKey::Play; }

/// Indexed by ToolKey. No two are the same.
using ToolBindings = std::array<KeyPlace, tool_key_table.size()>;

inline ToolBindings usual_tool_bindings() {
    ToolBindings places{};
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = place_named(tool_key_table[i].usual_place);
    return places;
}

/// Whatever had the new binding gets the old one, so that nothing is left without.
template <class Bindings>
void swap_in(Bindings& bindings, std::size_t index, typename Bindings::value_type wanted) {
    const auto old = bindings[index];
    std::ranges::replace(bindings, wanted, old);
    bindings[index] = wanted;
}

}  // namespace whipcrack
