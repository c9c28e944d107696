// The editor on a touch screen: a few large buttons, and a close view of the level that can be moved and zoomed.
#pragma once

#include "content/pack.hpp"
#include "shell/editor/finger_layout.hpp"

namespace whipcrack::editor {

class FingerScreen {
public:
    explicit FingerScreen(Bench& bench);

    /// Takes the pointer's events, and FocusLost.
    void handle(const Event& event);
    void draw(Picture& picture);

private:
    void touch(const Event& event);
    void slide(const Event& event);
    void lift(const Event& event);
    /// Brings the cursor into view if something other than a finger has moved it.
    void follow_cursor();
    void put_cursor_under(const Event& event);

    /// A finger that is down.
    struct Touch {
        Position start;
        Lens lens;  ///< As it was then.
        bool on_level = false;
    };

    Bench* bench_;
    FingerState state_;
    std::optional<Touch> touch_;
    Spot last_cursor_;
};

void draw_for_finger(Bench& bench, FingerState& state, Picture& picture);

}  // namespace whipcrack::editor
