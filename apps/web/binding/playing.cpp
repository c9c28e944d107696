// Events and time in, picture and sound out.
#include <algorithm>

#include "shell/frame_pacer.hpp"
#include "shell/input/pads.hpp"
#include "shell/run/run_page.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): they last between the page's calls
Pads pads;
FramePacer pacer({});
// NOLINTEND(*-avoid-non-const-global-variables)

FramePacer::Clock::time_point time_at(double milliseconds) {
    return FramePacer::Clock::time_point(std::chrono::microseconds(static_cast<std::int64_t>(1000 * milliseconds)));
}

std::optional<ToolKey> tool_named(std::string_view id) {
    const auto found = std::ranges::find(tool_key_table, id, &ToolKeyInfo::id);
    if (found == tool_key_table.end()) return std::nullopt;
    return static_cast<ToolKey>(found - tool_key_table.begin());
}

}  // namespace

RunPage* run_on_top() { return web_shell().is_over() || web_shell().top().is_menu() ? nullptr : web_shell().run(); }

/// `button` is an Action for a touch. The bits of `flags` are repeat, control, shift and by finger. `code` is the place
/// of a key, and `tool` the id of a tool; either may be empty.
WEB_EXPORT const char* web_event(Event::Type type, int source, int button, unsigned flags, double x, double y,
                                 int notches, const char* text, const char* code, const char* tool) {
    return outcome([&] {
        if (type == Event::Type::FocusLost) browser().copied.reset();
        const bool is_touch = type == Event::Type::TouchDown || type == Event::Type::TouchUp;
        web_shell().handle({.type = type,
                            .source = source,
                            .button = static_cast<Button>(is_touch ? 0 : button),
                            .place = place_named(code),
                            .tool = tool_named(tool),
                            .touch = static_cast<Action>(is_touch ? button : 0),
                            .repeat = (flags & 1U) != 0,
                            .control = (flags & 2U) != 0,
                            .shift = (flags & 4U) != 0,
                            .by_finger = (flags & 8U) != 0,
                            .x = x,
                            .y = y,
                            .notches = notches,
                            .text = text});
    });
}

/// Answers with the key's code. A `letter` of 0 teaches nothing, and 1 is a dead key.
WEB_EXPORT const char* web_learn_key(const char* code, char32_t letter) {
    return answer([&] {
        browser().layout().learn(place_named(code), letter);
        return std::to_string(browser().layout().button_at(place_named(code)));
    });
}

/// Whether an action has the key with this code, or is about to be given it.
WEB_EXPORT bool web_claims_key(Button button) {
    Shell& shell = web_shell();
    return std::ranges::count(shell.profile().save().keys, button) > 0 ||
           (!shell.is_over() && shell.top().takes_every_key());
}

WEB_EXPORT void web_pad_plug_in(int pad, bool mapped) { pads.plug_in(pad, mapped); }
WEB_EXPORT void web_pad_button(int pad, PadButton button, bool down) { pads.set_button(pad, button, down); }
WEB_EXPORT void web_pad_numbered_button(int pad, int index, bool down) { pads.set_numbered_button(pad, index, down); }
WEB_EXPORT void web_pad_axis(int pad, Pads::Axis axis, double value) { pads.set_axis(pad, axis, value); }
WEB_EXPORT void web_pad_unplug(int pad) { pads.unplug(pad); }

/// Plays the ticks that are due, and says how many.
WEB_EXPORT int web_advance(double milliseconds) {
    using namespace std::chrono_literals;
    const auto now = time_at(milliseconds);
    // Ticks that fell due just as the display refreshes would land now before it, now after.
    if (now - pacer.next_step() > 100ms) pacer = FramePacer(now - 4ms);
    const int ticks = pacer.take_due_steps(now);
    for (int tick = 0; tick < ticks; ++tick) {
        pads.tick();
        for (const Event& event : pads.take_events()) web_shell().handle(event);
        web_shell().tick();
    }
    return ticks;
}

/// With `bare`, a replay is drawn without its timeline.
WEB_EXPORT const Picture* web_draw(double milliseconds, bool bare) {
    static Picture picture;
    const double between = pacer.part_of_step(time_at(milliseconds));
    RunPage* const run = run_on_top();
    if (!bare || run == nullptr || !run->game().is_watching()) return &web_shell().draw(between);
    run->draw_game(picture, between);
    return &picture;
}

WEB_EXPORT int web_picture_width(const Picture* picture) { return picture->width; }
WEB_EXPORT int web_picture_height(const Picture* picture) { return picture->height; }
WEB_EXPORT const std::uint32_t* web_picture_pixels(const Picture* picture) { return picture->pixels.data(); }

WEB_EXPORT const std::int16_t* web_mix(std::size_t pairs) {
    static Samples samples;
    samples.resize(2 * pairs);
    web_shell().sounds().mix(samples);
    return samples.data();
}

WEB_EXPORT void web_hold() {
    browser().copied.reset();
    web_shell().hold();
}

WEB_EXPORT void web_look_away() {
    browser().copied.reset();
    web_shell().look_away();
}

WEB_EXPORT void web_seek(int frame) {
    if (RunPage* const run = run_on_top()) run->step(frame - run->tape().frame());
}

/// The menu that asked for the clipboard has no use for it.
WEB_EXPORT void web_close_menus() {
    web_shell().attempt([] { web_shell().close_menus(); });
    web_shell().say("");
}

WEB_EXPORT void web_note_full_screen(bool on) { browser().full_screen = on; }
WEB_EXPORT void web_note_storage(bool works) { browser().has_storage = works; }

WEB_EXPORT void web_note_screen(bool is_touched, double css_pixels) {
    browser().touch_screen = is_touched;
    if (css_pixels > 0) browser().css_pixels = css_pixels;
}

/// Empty if there is none.
WEB_EXPORT const char* web_take_request() {
    return answer([] {
        if (browser().requests.empty()) return std::string();
        std::string request = std::move(browser().requests.front());
        browser().requests.pop_front();
        return request;
    });
}

}  // namespace whipcrack
