#include "shell/run/timeline_bar.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/geometry.hpp"
#include "media/pictures.hpp"
#include "media/render.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/bindings.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/shell.hpp"

namespace whipcrack {

namespace {

constexpr int zoom = 2;
constexpr int width = zoom * screen_width;
constexpr int height = zoom * screen_height;

constexpr Box bar{8, height - 34, width - 9, height - 23};
constexpr int cell_width = 9;
constexpr int cell_height = 10;
constexpr int frames_each_side = 31;
constexpr Box roll{64, bar.top - 6 - (12 * cell_height), 64 + (((2 * frames_each_side) + 1) * cell_width) - 1,
                   bar.top - 7};

struct Control {
    std::string_view label;
    int left;
    Button button;
    PadButton pad;
    void (*use)(Shell&, RunPage&);

    [[nodiscard]] constexpr Box box() const { return {left, height - 19, left + width_of(label) + 7, height - 3}; }
};

void play_or_pause(Shell& /*shell*/, RunPage& run) {
    if (run.tape().at_end() && run.transport().state != Transport::State::Running) run.game().seek(-1);
    run.transport().switch_pause();
}

constexpr auto controls = std::to_array<Control>({
    {"SPACE PLAY", 8, key::space, PadButton::Start, play_or_pause},
    {"T TAKE OVER", 100, 'T', PadButton::North, [](Shell&, RunPage& run) { run.take_over(); }},
    {"S SAVE", 200, 'S', PadButton::West, [](Shell& shell, RunPage&) { save_replay(shell); }},
    {"TAB MENU", 260, key::tab, PadButton::Back, [](Shell& shell, RunPage&) { open_main_menu(shell); }},
    {"ESC LEAVE", 336, key::escape, PadButton::East, [](Shell&, RunPage& run) { run.leave_timeline(); }},
});

struct Leap {
    Button button;
    PadButton pad;
    int frames;
};
constexpr auto leaps = std::to_array<Leap>({
    {key::page_up, PadButton::LeftShoulder, -5 * frames_per_second},
    {key::page_down, PadButton::RightShoulder, 5 * frames_per_second},
    {key::home, PadButton::LeftTrigger, -max_replay_frames},
    {key::end, PadButton::RightTrigger, max_replay_frames},
});

}  // namespace

bool TimelineBar::shows_roll() const { return run_->transport().state != Transport::State::Running; }

bool TimelineBar::handle(const Event& event) {
    if (event.type == Event::Type::PointerUp || event.type == Event::Type::FocusLost) dragging_ = false;
    if (event.type == Event::Type::PointerMove && dragging_) seek_to(zoom * event.x);
    if (event.type == Event::Type::Wheel) run_->step(-event.notches);
    if (event.is_click(key::left_mouse)) return click(zoom * event.x, zoom * event.y);
    for (const Control& control : controls) {
        if (!event.is_key(control.button) && !event.is_pad(control.pad)) continue;
        if (!event.repeat) control.use(*shell_, *run_);
        return true;
    }
    for (const Leap& leap : leaps) {
        if (!event.is_key(leap.button) && !event.is_pad(leap.pad)) continue;
        run_->game().seek(run_->tape().frame() + leap.frames);
        return true;
    }
    return move(event);
}

bool TimelineBar::move(const Event& press) {
    const auto wanted = move_of(press);
    const std::size_t rows = action_names.size();
    const int stride = press.shift ? frames_per_second : 1;
    if (!wanted || wanted == Move::Back) return false;
    if (wanted == Move::Left || wanted == Move::Right) run_->step(wanted == Move::Left ? -stride : stride);
    else if (!shows_roll()) run_->step(0);
    else if (wanted == Move::Choose) switch_key(run_->tape().frame());
    else action_ = (action_ + (wanted == Move::Up ? rows - 1 : 1)) % rows;
    return true;
}

bool TimelineBar::click(double x, double y) {
    const auto control = std::ranges::find_if(controls, [&](const Control& it) { return is_within(it.box(), x, y); });
    if (control != controls.end()) {
        control->use(*shell_, *run_);
    } else if (is_within(grown(bar, 4), x, y)) {
        dragging_ = true;
        seek_to(x);
    } else if (shows_roll() && is_within(roll, x, y)) {
        action_ = static_cast<std::size_t>((y - roll.top) / cell_height);
        switch_key(run_->tape().frame() - frames_each_side + static_cast<int>((x - roll.left) / cell_width));
    } else if (y < (shows_roll() ? roll.top : bar.top)) {
        play_or_pause(*shell_, *run_);
    }
    return true;
}

void TimelineBar::seek_to(double x) {
    const double share = std::clamp((x - bar.left) / (bar.right - bar.left), 0.0, 1.0);
    run_->game().seek(static_cast<int>(std::lround(share * run_->tape().replay().frames)) - 1);
}

void TimelineBar::switch_key(int frame) {
    if (frame >= 0 && frame <= run_->tape().last_frame())
        run_->game().switch_button(frame, run_->game().setup().keys[action_]);
}

void TimelineBar::draw_roll(Painter& painter) const {
    const Tape& tape = run_->tape();
    const int first = tape.frame() - frames_each_side;
    painter.write(roll.left, roll.top - 12, "ARROWS CHOOSE. ENTER OR A CLICK SWITCHES A KEY ON THAT FRAME.",
                  colour::grey);
    for (std::size_t action = 0; action < action_names.size(); ++action) {
        const int top = roll.top + (static_cast<int>(action) * cell_height);
        painter.write(8, top + 1, action_names[action], action == action_ ? colour::gold : colour::grey);
        const Button button = run_->game().setup().keys[action];
        bool held = tape.replay().input.is_held(first - 1, button);
        for (int frame = std::max(first, 0); frame <= std::min(tape.frame() + frames_each_side, tape.last_frame());
             ++frame) {
            for (const InputEvent& event : tape.replay().input.at(frame))
                if (event.button == button) held = event.type == InputEvent::Type::Press;
            const int left = roll.left + ((frame - first) * cell_width);
            const Box cell{left + 1, top + 1, left + cell_width - 1, top + cell_height - 1};
            const bool is_now = frame == tape.frame();
            if (is_now) painter.panel(grown(cell, 1), action == action_ ? colour::white : colour::slate);
            painter.panel(cell, held ? colour::gold : colour::slate, held || is_now ? 1 : frame % 10 == 0 ? 0.8 : 0.45);
        }
    }
}

void TimelineBar::draw(Picture& picture) const {
    const Tape& tape = run_->tape();
    picture = enlarged_part(picture, whole_screen, zoom);
    Painter painter(*run_->shared_pack(), picture);
    painter.panel({0, shows_roll() ? roll.top - 16 : bar.top - 4, width, height}, colour::night, 0.8);
    if (shows_roll()) draw_roll(painter);

    const int played = bar.left + static_cast<int>(std::int64_t{bar.right - bar.left} * (tape.frame() + 1) /
                                                   std::max(tape.replay().frames, 1));
    painter.panel(bar, colour::slate);
    painter.panel({bar.left, bar.top, played, bar.bottom}, colour::gold, 0.7);
    painter.panel({played - 1, bar.top - 2, played + 1, bar.bottom + 2}, colour::white);
    for (const Control& control : controls) {
        const bool stops = control.use == play_or_pause && !shows_roll();
        painter.panel(control.box(), colour::slate);
        painter.write(control.left + 4, control.box().top + 5, stops ? "SPACE STOP" : control.label);
    }
    const std::string place =
        fmt::format("{} {} #{}", run_->transport().speed_name(), clock_text(tape.frame() + 1), tape.frame());
    painter.write(bar.right - width_of(place), height - 14, place, colour::gold);
}

}  // namespace whipcrack
