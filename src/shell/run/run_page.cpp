#include "shell/run/run_page.hpp"

#include <cmath>

#include "game/world.hpp"
#include "media/render.hpp"
#include "shell/data_folder.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/bindings.hpp"
#include "shell/run/readouts.hpp"
#include "shell/run/starts.hpp"
#include "shell/run/tool_keys.hpp"
#include "shell/shell.hpp"

namespace whipcrack {

namespace {

using Purpose = RunPlan::Purpose;
using State = Transport::State;

LiveOptions options_for(Shell& shell, const RunPlan& plan) {
    constexpr std::size_t kept_recordings = 50;
    LiveOptions options{plan.purpose == Purpose::Watch, plan.files.record_to, plan.files.digest_to,
                        plan.purpose == Purpose::Earnest ? shell.profile().keeper() : nullptr,
                        plan.entry == RunPlan::Entry::Welcome};
    if (shell.has_data_folder())
        options.keepsake = [&shell] {
            const std::filesystem::path folder = shell.data_folder() / "recordings";
            keep_newest(folder, ".txt", kept_recordings - 1);
            return dated_file(folder, shell.host().now(), ".txt");
        };
    return options;
}

}  // namespace

RunPage::RunPage(Shell& shell, const RunPlan& plan)
    : shell_(&shell),
      pack_(plan.pack),
      purpose_(plan.purpose),
      files_(plan.files),
      game_(*pack_, prepared(shell, plan).replay, options_for(shell, plan)),
      timeline_(shell, *this),
      ends_with_replay_(shell.is_over()) {
    if (plan.entry == RunPlan::Entry::Resume) transport_.state = State::Ready;
}

bool RunPage::is_at_stake() const { return game_.counts() && tape().world().in_generated_level(); }

void RunPage::handle(const Event& event) {
    const bool lost_focus = event.type == Event::Type::FocusLost;
    if (lost_focus || (event.is_release() && transport_.rewound_by == event.source)) transport_.rewound_by.reset();
    if (game_.is_watching()) {
        if (event.is_press()) ends_with_replay_ = false;
        if (timeline_.handle(event) || !event.is_press()) return;
        if (calls_menu(event)) open_main_menu(*shell_);
        else use_tool_key(*shell_, *this, event);
        return;
    }
    if (event.type == Event::Type::PointerMove || event.type == Event::Type::PointerDown ||
        event.type == Event::Type::PointerUp)
        game_.point_at(static_cast<int>(std::floor(event.x)), static_cast<int>(std::floor(event.y)));
    if (lost_focus) game_.lose_focus();
    else if (event.is_release()) game_.release(event.source);
    else if (event.is_press()) press(event);
}

void RunPage::press(const Event& event) {
    const KeyBindings& run_keys = game_.setup().keys;
    const bool is_function_key = event.button >= key::function(1) && event.button <= key::function(12);
    const bool types = tape().world().screens.menu.open && event.type == Event::Type::KeyDown && !is_function_key &&
                       !calls_menu(event);
    std::optional<Button> button = types ? event.button : bound_button(event, shell_->profile().save(), run_keys);
    if (!button) {
        if (calls_menu(event)) return open_main_menu(*shell_);
        if (!game_.is_at_welcome() && use_tool_key(*shell_, *this, event)) return;
        if (std::ranges::count(run_keys, event.button) == 0) button = event.button;
    } else if (transport_.state == State::Ready) {
        transport_.state = State::Running;
    }
    if (event.repeat) return;
    if (button == key::escape && transport_.state != State::Running) transport_.state = State::Running;
    else game_.press(event.source, button == 0 ? std::nullopt : button);
}

void RunPage::tick() {
    constexpr int rewind_speed = 2;
    if (transport_.rewound_by) {
        if (!game_.is_watching()) stop_counting();
        game_.seek(tape().frame() - rewind_speed);
        can_blend_ = false;
    } else {
        for (int frames = transport_.take_frames(); frames > 0 && !is_closed(); --frames) play_frame();
    }
    if (!game_.is_at_welcome()) shell_->sounds().play(pack_, {}, tape().tune());
    if (!is_closed()) take_up_changes();
}

void RunPage::play_frame() {
    if (game_.is_watching() && !ends_with_replay_ && (tape().at_end() || tape().session().has_quit())) {
        transport_.state = State::Paused;
        return;
    }
    can_blend_ = shell_->profile().preferences().smooth_motion;
    if (can_blend_) smoother_.note_before(tape().world());
    const auto heard = game_.tick();
    if (!game_.is_at_welcome()) shell_->sounds().play(pack_, heard, tape().tune());
    if (!game_.is_over()) return;
    close();
    if (!shell_->has_page_below(*this)) shell_->quit();
}

/// A world keeps the settings, pack and levels that it began with, and any help that it has had, so the next run may
/// need a new one.
void RunPage::take_up_changes() {
    const bool at_title = tape().world().room == Room::Title && !tape().world().screens.menu.open;
    if (game_.is_watching() || shell_->has_page_below(*this) || !(at_title || game_.is_at_welcome()) ||
        transport_.state != State::Running)
        return;
    const bool had_help = purpose_ == Purpose::Earnest && shell_->has_data_folder() && !game_.counts() &&
                          tape().splits().has_begun() && tape().at_end();
    if (at_title && (had_help || shell_->sitting().levels_changed))
        return play_whole_game(*shell_, RunPlan::Entry::Title);
    const Settings& wanted = shell_->profile().save().settings;
    const Settings& has = game_.setup().settings;
    if (wanted.high_detail == has.high_detail && wanted.down_to_run == has.down_to_run &&
        pack_ == shell_->shared_pack() && shell_->profile().save().keys == game_.setup().keys)
        return;
    if (game_.is_at_welcome()) return shell_->play({tape().replay(), purpose_, RunPlan::Entry::Welcome, {}, files_});
    play_whole_game(*shell_, RunPlan::Entry::Title);
}

void RunPage::finish() {
    game_.close();
    // A frame played now would drop all that lies ahead from the recording.
    if (tape().at_end()) game_.tick();
}

void RunPage::stop_counting() {
    if (game_.counts()) shell_->say("THIS GAME IS NOW PRACTICE");
    game_.stop_counting();
}

void RunPage::step(int frames) {
    if (!game_.is_watching()) stop_counting();
    transport_.state = State::Paused;
    if (frames == 1 && !game_.is_watching()) play_frame();
    else game_.seek(tape().frame() + frames);
}

void RunPage::change_speed(int step) {
    if (!game_.is_watching()) stop_counting();
    transport_.change_speed(step);
}

void RunPage::open_timeline() {
    ends_with_replay_ = false;
    game_.set_watching(true);
    transport_.state = State::Paused;
}

void RunPage::take_over() {
    if (!tape().at_end()) stop_counting();
    // Nothing can be played after the game has quit.
    while (tape().session().has_quit() && tape().frame() >= 0) game_.seek(tape().frame() - 1);
    game_.set_watching(false);
    transport_.state = State::Ready;
    taken_over_ = true;
}

void RunPage::leave_timeline() {
    if (purpose_ == Purpose::Watch && !taken_over_) return shell_->has_page_below(*this) ? close() : shell_->quit();
    game_.seek(tape().last_frame());
    take_over();
}

void RunPage::draw_game(Picture& picture, double between) {
    if (game_.is_at_welcome()) return game_.draw(picture);
    const double part = can_blend_ ? transport_.part_of_frame(between) : 1;
    render(part < 1 ? smoother_.blend(tape().world(), part) : tape().world(), *pack_, picture);
    draw_overlays(tape().world(), *pack_, shell_->sitting().overlays, whole_screen, picture);
}

void RunPage::draw(Picture& picture, double between) {
    draw_game(picture, between);
    if (game_.is_at_welcome()) return;
    if (game_.is_watching()) return timeline_.draw(picture);
    Painter painter(*pack_, picture);
    if (shell_->profile().preferences().timer) draw_timer(painter, tape());
    draw_transport(painter, transport_, tape());
}

}  // namespace whipcrack
