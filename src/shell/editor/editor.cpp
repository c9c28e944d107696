// The editor's page, which turns events into the use of tools.
#include "shell/editor/editor.hpp"

#include <algorithm>
#include <cmath>

#include "base/bad_input.hpp"
#include "shell/editor/filing.hpp"
#include "shell/editor/finger_screen.hpp"
#include "shell/editor/layout.hpp"
#include "shell/editor/view.hpp"
#include "shell/run/shell.hpp"
#include "storage/level_files.hpp"

namespace whipcrack {

namespace editor {
namespace {

constexpr Button middle_mouse = 4;
constexpr int rows_a_notch = 2;

class EditorPage : public Page {
public:
    EditorPage(Shell& shell, LevelFile start) : bench_(shell, *this, std::move(start)) { fit_hand(); }

    Bench& bench() { return bench_; }

    void handle(const Event& event) override {
        using Type = Event::Type;
        // Whatever the user said on the way out holds no longer if the editor is still here.
        if (event.is_press()) may_drop_changes_ = false;
        const bool is_pointer = event.type == Type::PointerMove || event.type == Type::PointerDown ||
                                event.type == Type::PointerUp || event.type == Type::Wheel;
        // A press that brings up the other screen was aimed at the one before.
        if (event.is_press() && fit_hand() && is_pointer) return;
        if (by_finger_ && (is_pointer || event.type == Type::FocusLost)) by_finger_->handle(event);
        if (by_finger_ && is_pointer) return;
        if (event.type == Type::FocusLost || (event.is_release() && event.source == held_)) let_go();
        else if (event.type == Type::Paste) paste(bench_, event.text);
        else if (event.type == Type::PointerMove || event.type == Type::PointerDown || event.type == Type::Wheel)
            use_pointer(event);
        else if (event.is_press()) use_key(event);
    }

    void tick() override {
        bench_.shell.sounds().silence();
        if (!pointer_ || !bench_.stroke || !held_) return;
        // A drag past the view's edge scrolls it.
        bench_.scroll_to(bench_.top_row + (pointer_->y < level_view.top           ? -1
                                           : pointer_->y >= level_view.bottom + 1 ? 1
                                                                                  : 0));
        follow_pointer();
    }

    void draw(Picture& picture, double /*between*/) override {
        if (by_finger_) by_finger_->draw(picture);
        else draw_bench(bench_, pointer_, picture);
    }

    bool take_file(const std::filesystem::path& file) override {
        try {
            open_level(bench_, file);
        } catch (const BadInput&) {
            // A text that is no level may be a replay.
            if (!has_level_ending(file)) return false;
            throw;
        }
        return true;
    }

    [[nodiscard]] bool has_unsaved_work() const override { return bench_.document.is_changed(); }

    bool may_quit() override {
        if (may_drop_changes_ || !bench_.document.is_changed()) return true;
        bench_.shell.close_menus();
        settle_changes(bench_, [this] {
            may_drop_changes_ = true;
            bench_.shell.quit();
        });
        return false;
    }

    void finish() override { bench_.document.drop_changes(); }

private:
    /// Changes to the screen that suits what the player has in hand. False if that is up already.
    bool fit_hand() {
        const bool is_finger = bench_.shell.controls().device() == Device::Touch;
        if (is_finger == by_finger_.has_value()) return false;
        let_go();
        pointer_.reset();
        if (is_finger) by_finger_.emplace(bench_);
        else by_finger_.reset();
        return true;
    }

    void let_go() {
        bench_.stroke.reset();
        held_.reset();
        drags_map_ = false;
    }

    void hold(const Event& event, Tool tool) {
        if (event.type != Event::Type::PointerDown) pointer_.reset();
        held_ = event.source;
        bench_.press(tool);
    }

    void follow_pointer() {
        const auto tiles = [](double pixels, int count) {
            return static_cast<int>(std::clamp(std::floor(pixels / tile_size), 0.0, count - 1.0));
        };
        bench_.move_cursor(
            {tiles(pointer_->x, level_columns), bench_.top_row + tiles(pointer_->y - level_view.top, rows_in_view)});
    }

    void scroll(int row) {
        bench_.scroll_to(row);
        if (held_ && bench_.stroke) return;
        bench_.move_cursor(
            {bench_.cursor.x, std::clamp(bench_.cursor.y, bench_.top_row, bench_.top_row + rows_in_view - 1)});
    }

    void use_pointer(const Event& event) {
        pointer_ = {event.x * page_scale, event.y * page_scale};
        const auto [x, y] = *pointer_;
        // Shift and the arrows make a stroke that nothing holds. A press starts a new one.
        if (!held_ || event.is_press()) let_go();
        if (event.type == Event::Type::Wheel) scroll(bench_.top_row - (rows_a_notch * event.notches));
        if (event.is_click(key::left_mouse) && is_within(small_map, x, y)) {
            held_ = event.source;
            drags_map_ = true;
        }
        if (drags_map_)
            return scroll(static_cast<int>(std::clamp((y - small_map.top) / map_scale, 0.0, 1.0 * level_rows)) -
                          (rows_in_view / 2));
        if (bench_.stroke || is_within(level_view, x, y)) follow_pointer();
        if (!event.is_press()) return;
        if (is_within(level_view, x, y)) return click_level(event);
        if (calls_menu(event)) open_editor_menu(bench_);
        else if (const ToolButton* const button = button_at(x, y)) button->press(bench_);
        else if (const auto tile = palette_tile_at(x, y)) bench_.take_brush(*tile);
    }

    void click_level(const Event& event) {
        if (event.button == middle_mouse) bench_.press(Tool::Pick);
        else if (event.button == key::left_mouse) hold(event, event.shift ? Tool::Select : bench_.tool);
        else if (!bench_.cancel()) hold(event, Tool::Erase);
    }

    /// Where a key or a pad's direction sends the cursor.
    [[nodiscard]] std::optional<Spot> target_of(const Event& event) const {
        const auto [x, y] = bench_.cursor;
        if (event.is_key(key::home)) return Spot{0, y};
        if (event.is_key(key::end)) return Spot{whole_level.right, y};
        if (event.is_key(key::page_up)) return Spot{x, 0};
        if (event.is_key(key::page_down)) return Spot{x, whole_level.bottom};
        const auto move = move_of(event);
        if (!move || *move > Move::Right) return std::nullopt;
        return std::array<Spot, 4>{{{x, y - 1}, {x, y + 1}, {x - 1, y}, {x + 1, y}}}[static_cast<std::size_t>(*move)];
    }

    void use_key(const Event& event) {
        if (const auto target = target_of(event)) {
            pointer_.reset();
            if (!held_ && !event.shift) let_go();
            if (event.shift && !bench_.stroke) bench_.press(Tool::Select);
            return bench_.move_cursor(*target);
        }
        const auto is_plain = [&](Button button) { return event.is_key(button) && !event.control && !event.repeat; };
        const auto is_at = [&](std::string_view place) { return is_key_at(event, place) && !event.repeat; };
        const auto move = move_of(event);
        if (move == Move::Choose || is_at("KeyZ")) {
            hold(event, bench_.tool);
        } else if (is_at("KeyX") || is_plain(key::erase) || is_plain(key::backspace) || event.is_pad(PadButton::West)) {
            if (bench_.selection) bench_.erase_selection();
            else hold(event, Tool::Erase);
        } else if (move == Move::Back) {
            if (calls_menu(event) || !bench_.cancel()) open_editor_menu(bench_);
        } else {
            use_shortcut(bench_, event);
        }
    }

    Bench bench_;
    std::optional<FingerScreen> by_finger_;
    std::optional<Position> pointer_;  ///< In the page's pixels, unless keys or a pad are in use.
    std::optional<int> held_;          ///< The source whose release ends a stroke or a drag.
    bool drags_map_ = false;
    bool may_drop_changes_ = false;
};

}  // namespace
}  // namespace editor

void open_editor(Shell& shell, const std::optional<std::filesystem::path>& file) {
    const editor::LevelFile start = file ? editor::read_level_file(*file) : editor::LevelFile{};
    auto page = std::make_unique<editor::EditorPage>(shell, start);
    editor::Bench& bench = page->bench();
    shell.open(std::move(page));
    shell.sounds().silence();
    editor::greet_level(bench, start.warnings);
}

std::vector<NamedLevel> edited_levels(const Shell& shell) {
    auto* const page = dynamic_cast<editor::EditorPage*>(shell.top_under_menus());
    if (page == nullptr) return {};
    std::vector<NamedLevel> levels;
    for (const std::filesystem::path& file : editor::chain_of(page->bench()).sources)
        levels.push_back(
            {file.filename().string(), format_level(levels.empty() ? page->bench().level() : read_level(file).level)});
    return levels;
}

}  // namespace whipcrack
