#include "shell/desk.hpp"

#include <algorithm>

#include "content/png.hpp"
#include "formats/digest/digest.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/menu.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/replay_file.hpp"
#include "support/packs.hpp"

namespace whipcrack {

void Desk::start_again() { shell.emplace(host, scratch.path("data"), silent_pack()); }

void Desk::play(Setup setup, RunPlan::Purpose purpose) {
    shell->play(plan_for(*shell, std::move(setup), purpose));
    tick(10);
}

void Desk::tick(int times) {
    for (int count = 0; count < times; ++count) shell->tick();
}

void Desk::key(Button button, int ticks) {
    key_down(button);
    tick(ticks);
    key_up(button);
}

void Desk::pad(PadButton button, int ticks) {
    const int source = -static_cast<int>(button);
    shell->handle({.type = Event::Type::PadDown, .source = source, .pad = button});
    tick(ticks);
    shell->handle({.type = Event::Type::PadUp, .source = source, .pad = button});
}

void Desk::click(double x, double y, Button button) {
    for (const auto type : {Event::Type::PointerMove, Event::Type::PointerDown, Event::Type::PointerUp})
        shell->handle({.type = type, .source = 1000 + button, .button = button, .x = x, .y = y});
}

void Desk::move_to_row(int row) {
    auto& menu = dynamic_cast<Menu&>(shell->top());
    if (hand == Hand::Mouse) {
        shell->handle({.type = Event::Type::Wheel, .notches = 100});
        shell->handle({.type = Event::Type::Wheel, .notches = -row});
        for (int y = menu.list_top() + 4; y < 204; y += 12) {
            shell->handle({.type = Event::Type::PointerMove, .x = 30, .y = 1.0 * y});
            if (menu.cursor() == row) return click(30, y);
        }
        FAIL() << "the mouse cannot reach row " << row;
    }
    while (menu.cursor() != row) hand == Hand::Keys ? key(key::down) : pad(PadButton::Down);
    hand == Hand::Keys ? key(key::enter) : pad(PadButton::South);
}

void Desk::choose(std::initializer_list<std::string_view> labels) {
    if (!shell->top().is_menu())
        hand == Hand::Keys ? key(key::tab) : hand == Hand::Pad ? pad(PadButton::Back) : click(5, 5, key::right_mouse);
    for (const std::string_view label : labels) {
        const Rows rows = dynamic_cast<Menu&>(shell->top()).rows();
        const auto row = std::ranges::find(rows, label, &Row::label);
        ASSERT_NE(row, rows.end()) << label;
        move_to_row(static_cast<int>(row - rows.begin()));
    }
}

std::string Desk::value_of(std::string_view label) {
    const Rows rows = dynamic_cast<Menu&>(shell->top()).rows();
    const auto row = std::ranges::find(rows, label, &Row::label);
    return row == rows.end() ? "no such row" : row->value;
}

void Desk::leave_menus() {
    while (shell->top().is_menu())
        hand == Hand::Keys  ? key(key::escape)
        : hand == Hand::Pad ? pad(PadButton::East)
                            : click(5, 5, key::right_mouse);
}

Picture Desk::look(const std::string& name) {
    const Picture& picture = shell->draw();
    const char* const folder = std::getenv("WHIPCRACK_PICTURES");
    if (folder != nullptr && !name.empty()) write_file(made_folder(folder) / (name + ".png"), encode_png(picture));
    return picture;
}

std::string Desk::digest() { return digest_line(world(), frame()); }

std::string Desk::last_digest_of(const std::filesystem::path& replay) {
    const Replay run = read_replay(replay);
    Session session(silent_pack(), run);
    while (session.frame() + 1 < run.frames) session.advance(run.input.at(session.frame() + 1));
    return digest_line(session.world(), session.frame());
}

std::vector<std::filesystem::path> Desk::files_in(const std::string& folder, const std::string& ending) const {
    return newest_files(scratch.path("data/" + folder), ending);
}

}  // namespace whipcrack
