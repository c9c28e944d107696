#include "shell/editor/finger_screen.hpp"

#include <cmath>
#include <utility>

#include "shell/desk/painter.hpp"

namespace whipcrack::editor {

namespace {

/// The others wait for the finger to lift, so that it can slide to the right square, or off the level.
bool acts_at_once(Tool tool) { return tool == Tool::Paint || tool == Tool::Erase || tool == Tool::Select; }

}  // namespace

FingerScreen::FingerScreen(Bench& bench)
    : bench_(&bench), state_{.lens = {.tile = closest_zoom(bench)}}, last_cursor_(bench.cursor) {
    centre_lens(state_.lens, finger_view(bench), bench.cursor);
}

void FingerScreen::handle(const Event& event) {
    follow_cursor();
    if (event.is_click(key::left_mouse)) touch(event);
    else if (event.type == Event::Type::FocusLost) touch_.reset();
    else if (touch_ && event.type == Event::Type::PointerMove) slide(event);
    else if (touch_ && event.type == Event::Type::PointerUp) lift(event);
}

void FingerScreen::draw(Picture& picture) {
    follow_cursor();
    draw_for_finger(*bench_, state_, picture);
}

void FingerScreen::touch(const Event& event) {
    const bool on_level = state_.sheet == Sheet::Level && is_within(finger_view(*bench_), event.x, event.y);
    touch_ = {{event.x, event.y}, state_.lens, on_level};
    bench_->stroke.reset();
    if (!on_level || state_.scrolls) return;
    put_cursor_under(event);
    if (acts_at_once(bench_->tool)) bench_->press(bench_->tool);
}

void FingerScreen::slide(const Event& event) {
    if (!touch_->on_level) return;
    if (!state_.scrolls) return put_cursor_under(event);
    move_lens(state_.lens, finger_view(*bench_), touch_->lens.left + static_cast<int>(touch_->start.x - event.x),
              touch_->lens.top + static_cast<int>(touch_->start.y - event.y));
}

void FingerScreen::lift(const Event& event) {
    constexpr double longest_tap = 6;
    const auto [start, lens, on_level] = *std::exchange(touch_, std::nullopt);
    bench_->stroke.reset();
    if (!on_level) {
        for (const FingerButton& button : finger_buttons(*bench_, state_))
            if (is_within(button.box, start.x, start.y) && is_within(button.box, event.x, event.y)) button.press();
    } else if (state_.scrolls) {
        if (std::hypot(event.x - start.x, event.y - start.y) < longest_tap) put_cursor_under(event);
    } else if (!acts_at_once(bench_->tool) && is_within(finger_view(*bench_), event.x, event.y)) {
        put_cursor_under(event);
        bench_->press(bench_->tool);
    }
}

void FingerScreen::put_cursor_under(const Event& event) {
    bench_->move_cursor(spot_under(state_.lens, finger_view(*bench_), event.x, event.y));
    last_cursor_ = bench_->cursor;
}

void FingerScreen::follow_cursor() {
    const Box view = finger_view(*bench_);
    Lens& lens = state_.lens;
    move_lens(lens, view, lens.left, lens.top);  // The phone may have been turned.
    if (std::exchange(last_cursor_, bench_->cursor) == bench_->cursor) return;
    const Box box = box_under(lens, view, bench_->cursor);
    if (!is_within(view, box.left, box.top) || !is_within(view, box.right, box.bottom))
        centre_lens(lens, view, bench_->cursor);
}

}  // namespace whipcrack::editor
