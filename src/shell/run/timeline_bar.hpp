// The controls of a run that is being watched: a bar to seek on and, while it is paused, a roll of its keys.
#pragma once

#include "shell/desk/painter.hpp"
#include "shell/input/controls.hpp"

namespace whipcrack {

class RunPage;
class Shell;

class TimelineBar {
public:
    TimelineBar(Shell& shell, RunPage& run) : shell_(&shell), run_(&run) {}

    /// Whether the event was for it.
    bool handle(const Event& event);
    /// Takes the game's picture, and makes it 640x480.
    void draw(Picture& picture);

private:
    struct Layout;

    [[nodiscard]] Layout layout() const;
    [[nodiscard]] bool shows_roll() const;
    bool click(double x, double y);
    bool move(const Event& press);
    void seek_to(double x);
    void switch_key(int frame);
    void paint_to(double x);
    bool splice(const Event& press);
    void draw_roll(Painter& painter, const Layout& now) const;
    void draw_cells(Painter& painter, const Layout& now, std::size_t action, int top) const;

    Shell* shell_;
    RunPage* run_;
    std::size_t action_ = static_cast<std::size_t>(Action::Jump);  ///< The row in hand.
    bool dragging_ = false;
    /// A drag along a row of the roll.
    struct Brush {
        int frame;
        bool held;
    };
    std::optional<Brush> brush_;
    std::optional<Device> drawn_for_;  ///< The player aims at what was drawn.
};

}  // namespace whipcrack
