// Events and time in, picture and sound out.
#include <fmt/format.h>

#include "formats/digest.hpp"
#include "game/world.hpp"
#include "shell/frame_pacer.hpp"
#include "shell/pads.hpp"
#include "shell/run/run_page.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

Pads pads;
FramePacer pacer({});

FramePacer::Clock::time_point time_at(double milliseconds) {
    return FramePacer::Clock::time_point(std::chrono::microseconds(static_cast<std::int64_t>(1000 * milliseconds)));
}

/// Null under a menu too.
RunPage* run_on_top() { return web_shell().is_over() || web_shell().top().is_menu() ? nullptr : web_shell().run(); }

std::string describe_run(RunPage& run) {
    const Setup& setup = run.game().setup();
    return fmt::format(
        R"({{"frame":{},"lastFrame":{},"watching":{},"running":{},"welcome":{},"inLevel":{},"covered":{},)"
        R"("start":"{}","seed":{},"level":{},"speed":"{}"}})",
        run.tape().frame(), run.tape().last_frame(), run.game().is_watching(),
        run.transport().state == Transport::State::Running, run.game().is_at_welcome(), run.tape().world().in_level(),
        run_on_top() == nullptr, std::array{"boot", "level", "custom"}[static_cast<std::size_t>(setup.start)],
        setup.seed, setup.level, run.transport().speed_name());
}

}  // namespace

/// `button` is an Action for a touch. The bits of `flags` are repeat, control and shift.
WEB_EXPORT void web_event(Event::Type type, int source, int button, unsigned flags, double x, double y, int notches,
                          const char* text) {
    if (type == Event::Type::FocusLost) browser().copied.reset();
    const bool is_touch = type == Event::Type::TouchDown || type == Event::Type::TouchUp;
    web_shell().handle({.type = type,
                        .source = source,
                        .button = static_cast<Button>(is_touch ? 0 : button),
                        .touch = static_cast<Action>(is_touch ? button : 0),
                        .repeat = (flags & 1U) != 0,
                        .control = (flags & 2U) != 0,
                        .shift = (flags & 4U) != 0,
                        .x = x,
                        .y = y,
                        .notches = notches,
                        .text = text});
}

WEB_EXPORT void web_pad_button(int pad, PadButton button, bool down) { pads.set_button(pad, button, down); }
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

/// Stops the run until the player comes back to it, which costs him no record.
WEB_EXPORT void web_hold() {
    RunPage* const run = web_shell().run();
    if (run != nullptr && !run->game().is_at_welcome() && run->transport().state == Transport::State::Running)
        run->transport().state = run->game().is_watching() ? Transport::State::Paused : Transport::State::Ready;
    web_shell().profile().flush();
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

/// Empty if there is none.
WEB_EXPORT const char* web_take_request() {
    return answer([] {
        if (browser().requests.empty()) return std::string();
        std::string request = std::move(browser().requests.front());
        browser().requests.pop_front();
        return request;
    });
}

/// As JSON: `Status` in page/game.ts.
WEB_EXPORT const char* web_status() {
    return answer([] {
        Shell& shell = web_shell();
        const Preferences& preferences = shell.profile().preferences();
        return fmt::format(R"({{"over":{},"takesText":{},"takesPaste":{},"wholePixels":{},"smooth":{},"run":{}}})",
                           shell.is_over(), shell.takes_text(), shell.takes_paste(), preferences.whole_pixels,
                           preferences.smooth_motion, shell.run() != nullptr ? describe_run(*shell.run()) : "null");
    });
}

WEB_EXPORT const char* web_digest_line() {
    return answer([] {
        const RunPage* const run = web_shell().run();
        return run != nullptr ? digest_line(run->tape().world(), run->tape().frame()) : "";
    });
}

}  // namespace whipcrack
