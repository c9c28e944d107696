#include "shell/run/timeline_bar.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/store/geometry.hpp"
#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
#include "shell/input/bindings.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/readouts.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack {

namespace {

constexpr int zoom = 2;
constexpr int width = zoom * screen_width;
constexpr int height = zoom * screen_height;

using Use = void (*)(Shell&, RunPage&);

struct Command {
    std::string_view label;
    std::optional<ToolKey> tool;  ///< Or else its key is Escape.
    PadButton pad;
    Use use;
};

void play_or_pause(Shell& /*shell*/, RunPage& run) {
    if (run.tape().at_end() && run.transport().state != Transport::State::Running) run.game().seek(-1);
    run.transport().switch_pause();
}

constexpr auto commands = std::to_array<Command>({
    {"PLAY", ToolKey::Play, PadButton::Start, play_or_pause},
    {"TAKE OVER", ToolKey::Timeline, PadButton::North, [](Shell&, RunPage& run) { run.take_over(); }},
    {"SAVE", ToolKey::SaveReplay, PadButton::West, [](Shell& shell, RunPage&) { save_replay(shell); }},
    {"MENU", ToolKey::Menu, PadButton::Back, [](Shell& shell, RunPage&) { shell.open_menu(); }},
    {"LEAVE", std::nullopt, PadButton::East, [](Shell&, RunPage& run) { run.leave_timeline(); }},
});

struct Leap {
    ToolKey tool;
    PadButton pad;
    int frames;
};
constexpr auto leaps = std::to_array<Leap>({
    {ToolKey::LeapBack, PadButton::LeftShoulder, -5 * frames_per_second},
    {ToolKey::LeapOn, PadButton::RightShoulder, 5 * frames_per_second},
    {ToolKey::ToStart, PadButton::LeftTrigger, -max_replay_frames},
    {ToolKey::ToEnd, PadButton::RightTrigger, max_replay_frames},
});

std::string label_of(const Command& command, const Controls& controls, Device device, bool is_running) {
    const std::string_view does = command.use == play_or_pause && is_running ? "STOP" : command.label;
    if (device == Device::Touch) return std::string(does);
    const std::string name = device == Device::Pad ? controls.name_of(command.pad)
                             : command.tool        ? controls.name_of(*command.tool, device)
                                                   : "ESC";
    return name.empty() ? std::string(does) : fmt::format("{} {}", name, does);
}

}  // namespace

/// For a finger, the roll shows one key at a time, in a few large cells.
struct TimelineBar::Layout {
    struct Target {
        Box box;
        std::string label;
        Use use = nullptr;
    };

    std::vector<Target> buttons;
    Box bar;
    Box bar_reach;
    Box roll;
    int cell_width = 9;
    int cell_height = 10;
    int frames_each_side = 31;
    bool for_fingers = false;

    [[nodiscard]] int frame_at(double x, int middle_frame) const {
        return middle_frame - frames_each_side +
               static_cast<int>((std::clamp<double>(x, roll.left, roll.right) - roll.left) / cell_width);
    }
};

TimelineBar::Layout TimelineBar::layout() const {
    const Controls& controls = shell_->controls();
    const Device device = drawn_for_.value_or(controls.device());
    Layout it{.for_fingers = device == Device::Touch};
    const int size = zoom * std::max(controls.finger_size(), 16);
    const int fifth = width / static_cast<int>(commands.size());
    for (int left = it.for_fingers ? 0 : 8; const Command& command : commands) {
        const std::string label = label_of(command, controls, device, !shows_roll());
        const Box box = it.for_fingers ? Box{left, height - size, left + fifth - 1, height - 1}
                                       : Box{left, height - 19, left + width_of(label) + 7, height - 3};
        it.buttons.push_back({box, label, command.use});
        left = box.right + (it.for_fingers ? 1 : 5);
    }
    if (it.for_fingers) {
        const int top = height - (2 * size);
        const int bottom = top + size - 1;
        it.buttons.push_back({{0, top, size - 1, bottom}, "<", [](Shell&, RunPage& run) { run.step(-1); }});
        it.buttons.push_back({{width - size, top, width - 1, bottom}, ">", [](Shell&, RunPage& run) { run.step(1); }});
        it.bar_reach = {size, top, width - size - 1, bottom};
        it.bar = grown(it.bar_reach, -6);
        it.frames_each_side = (((width - fifth) / size) - 1) / 2;
        it.cell_width = (width - fifth) / ((2 * it.frames_each_side) + 1);
        it.cell_height = size;
        it.roll = {fifth, top - size, 0, top - 1};
    } else {
        it.bar = {8, height - 34, width - 9, height - 23};
        it.bar_reach = grown(it.bar, 4);
        it.roll = {64, it.bar.top - 6 - (static_cast<int>(action_names.size()) * it.cell_height), 0, it.bar.top - 7};
    }
    it.roll.right = it.roll.left + (((2 * it.frames_each_side) + 1) * it.cell_width) - 1;
    return it;
}

bool TimelineBar::shows_roll() const { return run_->transport().state != Transport::State::Running; }

bool TimelineBar::handle(const Event& event) {
    // A press may leave the timeline, which then never hears that the button is up.
    if (event.type == Event::Type::PointerUp || event.type == Event::Type::FocusLost || event.is_press()) {
        dragging_ = false;
        brush_.reset();
    }
    if (event.type == Event::Type::PointerMove && brush_) paint_to(zoom * event.x);
    if (splice(event)) return true;
    if (event.type == Event::Type::PointerMove && dragging_) seek_to(zoom * event.x);
    if (event.type == Event::Type::Wheel) run_->step(-event.notches);
    if (event.is_click(key::left_mouse)) return click(zoom * event.x, zoom * event.y);
    for (const Command& command : commands) {
        const bool is_its_key = command.tool ? event.tool == command.tool : event.is_key(key::escape);
        if (!is_its_key && !event.is_pad(command.pad)) continue;
        if (!event.repeat) command.use(*shell_, *run_);
        return true;
    }
    for (const Leap& leap : leaps) {
        if (event.tool != leap.tool && !event.is_pad(leap.pad)) continue;
        run_->game().seek(run_->tape().frame() + leap.frames);
        return true;
    }
    return !event.tool && move(event);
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
    const Layout now = layout();
    const Box& roll = now.roll;
    const auto button = std::ranges::find_if(now.buttons, [&](const auto& it) { return is_within(it.box, x, y); });
    if (button != now.buttons.end()) {
        button->use(*shell_, *run_);
    } else if (is_within(now.bar_reach, x, y)) {
        dragging_ = true;
        seek_to(x);
    } else if (shows_roll() && is_within(roll, x, y)) {
        if (!now.for_fingers) action_ = static_cast<std::size_t>((y - roll.top) / now.cell_height);
        const int frame = now.frame_at(x, run_->tape().frame());
        switch_key(frame);
        if (frame >= 0)
            brush_ = {frame, run_->tape().replay().input.is_held(frame, run_->game().setup().keys[action_])};
    } else if (y < (shows_roll() ? roll.top : now.bar.top)) {
        play_or_pause(*shell_, *run_);
    } else if (now.for_fingers && x < roll.left) {
        action_ = (action_ + 1) % action_names.size();
    }
    return true;
}

void TimelineBar::seek_to(double x) {
    const Box bar = layout().bar;
    const double share = std::clamp((x - bar.left) / (bar.right - bar.left), 0.0, 1.0);
    run_->game().seek(static_cast<int>(std::lround(share * run_->tape().replay().frames)) - 1);
}

void TimelineBar::switch_key(int frame) {
    const Button button = run_->game().setup().keys[action_];
    if (frame >= 0) run_->splicer().paint(frame, frame, button, !run_->tape().replay().input.is_held(frame, button));
}

void TimelineBar::paint_to(double x) {
    const int frame = std::max(layout().frame_at(x, run_->tape().frame()), 0);
    if (const int before = std::exchange(brush_->frame, frame); before != frame)
        run_->splicer().paint(std::min(before, frame), std::max(before, frame), run_->game().setup().keys[action_],
                              brush_->held, true);
}

bool TimelineBar::splice(const Event& press) {
    if (press.tool || !shows_roll()) return false;
    if (press.is_key(key::insert)) run_->splicer().insert_frame();
    else if (press.is_key(key::erase)) run_->splicer().delete_frame();
    else if (!press.is_key('Z') || !press.control) return false;
    else if (!run_->splicer().undo()) shell_->say("NOTHING TO UNDO");
    return true;
}

void TimelineBar::draw_cells(Painter& painter, const Layout& now, std::size_t action, int top) const {
    const Tape& tape = run_->tape();
    const int first = tape.frame() - now.frames_each_side;
    const int last = tape.frame() + now.frames_each_side;
    const Button button = run_->game().setup().keys[action];
    const int edge = now.for_fingers ? 3 : 1;
    bool held = tape.replay().input.is_held(first - 1, button);
    for (int frame = std::max(first, 0); frame <= last; ++frame) {
        for (const InputEvent& event : tape.replay().input.at(frame))
            if (event.button == button) held = event.type == InputEvent::Type::Press;
        const int left = now.roll.left + ((frame - first) * now.cell_width);
        const Box cell{left + edge, top + edge, left + now.cell_width - edge, top + now.cell_height - edge};
        const bool is_now = frame == tape.frame();
        if (is_now) painter.panel(grown(cell, edge), action == action_ ? colour::white : colour::slate);
        if (frame > tape.last_frame()) painter.panel(cell, colour::slate, 0.2);
        else
            painter.panel(cell, held ? colour::gold : colour::slate, held || is_now ? 1 : frame % 10 == 0 ? 0.8 : 0.45);
    }
}

namespace {

/// For a finger, the letters are twice as large.
void draw_button(Painter& painter, const Box& box, std::string_view label, bool for_fingers) {
    painter.panel(for_fingers ? grown(box, -3) : box, colour::slate);
    if (!for_fingers) return painter.write(box.left + 4, box.top + 5, label);
    const auto lines = wrapped(label, 7);
    int y = ((box.top + box.bottom) / 2) - (9 * static_cast<int>(lines.size())) + 2;
    for (const std::string_view line : lines)
        painter.text(Font::Large, ((box.left + box.right) / 2) - width_of(line), std::exchange(y, y + 18), line);
}

}  // namespace

void TimelineBar::draw_roll(Painter& painter, const Layout& now) const {
    const Box& roll = now.roll;
    if (now.for_fingers) {
        painter.write(8, roll.top - 12, "TAP THE NAME FOR THE NEXT KEY, OR A CELL TO SWITCH IT ON THAT FRAME.",
                      colour::grey);
        draw_button(painter, {0, roll.top, roll.left - 1, roll.bottom}, action_names[action_], true);
        return draw_cells(painter, now, action_, roll.top);
    }
    const std::string how = drawn_for_ == Device::Pad ? "THE D-PAD CHOOSES. " + shell_->controls().name_of(Move::Choose)
                                                      : "ARROWS CHOOSE. ENTER OR A CLICK";
    painter.write(roll.left, roll.top - 12, how + " SWITCHES A KEY ON THAT FRAME.", colour::grey);
    painter.tag(8, roll.top - 28, motion_text(run_->tape().world()), colour::gold);
    for (std::size_t action = 0; action < action_names.size(); ++action) {
        const int top = roll.top + (static_cast<int>(action) * now.cell_height);
        painter.write(8, top + 1, action_names[action], action == action_ ? colour::gold : colour::grey);
        draw_cells(painter, now, action, top);
    }
}

void TimelineBar::draw(Picture& picture) {
    drawn_for_ = shell_->controls().device();
    const Layout now = layout();
    const Box& bar = now.bar;
    const Tape& tape = run_->tape();
    picture = enlarged_part(picture, whole_screen, zoom);
    Painter painter(*run_->shared_pack(), picture);
    painter.panel({0, shows_roll() ? now.roll.top - 16 : now.bar_reach.top, width, height}, colour::night, 0.8);
    if (shows_roll()) draw_roll(painter, now);

    const int played = bar.left + static_cast<int>(std::int64_t{bar.right - bar.left} * (tape.frame() + 1) /
                                                   std::max(tape.replay().frames, 1));
    painter.panel(bar, colour::slate);
    painter.panel({bar.left, bar.top, played, bar.bottom}, colour::gold, 0.7);
    painter.panel({played - 1, bar.top - 2, played + 1, bar.bottom + 2}, colour::white);
    for (const Layout::Target& button : now.buttons) draw_button(painter, button.box, button.label, now.for_fingers);
    const std::string place =
        fmt::format("{} {} #{}", run_->transport().speed_name(), clock_text(tape.frame() + 1), tape.frame());
    const int left = bar.right - width_of(place);
    if (now.for_fingers)
        painter.text(Font::Large, (width / 2) - width_of(place), ((bar.top + bar.bottom) / 2) - 7, place);
    else if (left > now.buttons.back().box.right) painter.write(left, height - 14, place, colour::gold);
    else painter.tag(left, bar.top + 2, place, colour::gold);
}

}  // namespace whipcrack
