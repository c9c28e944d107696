#include "shell/ui/menu.hpp"

#include <algorithm>
#include <cmath>

#include "media/render.hpp"
#include "shell/shell.hpp"
#include "shell/ui/painter.hpp"

namespace whipcrack {

namespace {

constexpr int rows_in_sight = 14;
constexpr int row_height = 12;
constexpr Box list{12, 36, screen_width - 13, 36 + (rows_in_sight * row_height) - 1};
constexpr int text_inset = 6;
constexpr std::size_t columns = 35;

std::string value_text(const Row& row) { return row.adjust ? "< " + row.value + " >" : row.value; }
int value_left(const Row& row) { return list.right - text_inset - width_of(value_text(row)); }

}  // namespace

Row switch_row(std::string label, bool on, const std::function<void(bool)>& set, std::string hint) {
    return {std::move(label), on ? "ON" : "OFF", {}, [=](int) { set(!on); }, std::move(hint)};
}

Row number_row(std::string label, int value, int least, int most, const std::function<void(int)>& set,
               std::string text) {
    const auto adjust = [=](int step) {
        set(value + step > most ? least : value + step < least ? most : value + step);
    };
    return {std::move(label), text.empty() ? std::to_string(value) : std::move(text), {}, adjust};
}

Menu::Menu(Shell& shell, std::string title, std::function<Rows()> rows, std::string last_label)
    : shell_(&shell), title_(std::move(title)), rows_(std::move(rows)), last_label_(std::move(last_label)) {}

Rows Menu::rows() {
    Rows all = rows_();
    if (!last_label_.empty()) all.push_back({last_label_, "", [this] { close(); }});
    const auto count = static_cast<int>(all.size());
    cursor_ = std::min(cursor_, count - 1);
    top_ = std::clamp(std::clamp(top_, cursor_ - rows_in_sight + 1, cursor_), 0, std::max(count - rows_in_sight, 0));
    return all;
}

void Menu::act(const Row& row, int step) {
    shell_->attempt([&] {
        if (step == 0 && row.choose) row.choose();
        else if (row.adjust) row.adjust(step == 0 ? 1 : step);
    });
}

void Menu::handle(const Event& event) {
    const Rows all = rows();
    const auto count = static_cast<int>(all.size());
    const auto move = move_of(event);
    if (!move) return point(event, all);
    const Row& row = all[static_cast<std::size_t>(cursor_)];
    switch (*move) {
        case Move::Up: cursor_ = (cursor_ + count - 1) % count; break;
        case Move::Down: cursor_ = (cursor_ + 1) % count; break;
        case Move::Left: act(row, -1); break;
        case Move::Right: act(row, 1); break;
        case Move::Choose: act(row, 0); break;
        case Move::Back: close(); break;
    }
}

void Menu::point(const Event& event, const Rows& rows) {
    const auto count = static_cast<int>(rows.size());
    const auto scroll = [&](int by) {
        top_ = std::clamp(top_ + by, 0, std::max(count - rows_in_sight, 0));
        cursor_ = std::clamp(cursor_, top_, top_ + rows_in_sight - 1);
    };
    if (event.type == Event::Type::Wheel) return scroll(-event.notches);
    const bool click = event.is_click(key::left_mouse);
    if (!click && event.type != Event::Type::PointerMove) return;
    if (!is_within(list, event.x, event.y)) {
        if (click) scroll((event.y < list.top ? -1 : 1) * (rows_in_sight - 2));
        return;
    }
    const int index = top_ + (static_cast<int>(event.y - list.top) / row_height);
    if (index >= count) return;
    cursor_ = index;
    const Row& row = rows[static_cast<std::size_t>(index)];
    const bool on_left_arrow = row.adjust && std::fabs(event.x - value_left(row) - 4) < 12;
    if (click) act(row, on_left_arrow ? -1 : 0);
}

void Menu::draw(Picture& picture, double /*between*/) {
    const Rows all = rows();
    const auto count = static_cast<int>(all.size());
    Painter painter(shell_->pack(), picture);
    painter.panel({0, 0, screen_width, screen_height}, colour::night, 0.93);
    painter.text(Font::Large, (screen_width / 2) - width_of(title_), 8, title_, colour::gold);
    for (int index = top_; index < std::min(top_ + rows_in_sight, count); ++index) {
        const Row& row = all[static_cast<std::size_t>(index)];
        const int y = list.top + ((index - top_) * row_height);
        if (index == cursor_) painter.panel({list.left, y, list.right, y + row_height - 1}, colour::slate);
        const std::size_t room = columns - std::min(value_text(row).size() + 1, columns);
        painter.write(list.left + text_inset, y + 2, row.label.substr(0, room),
                      row.choose || row.adjust ? colour::white : colour::grey);
        painter.write(value_left(row), y + 2, value_text(row), colour::gold);
    }
    if (top_ > 0) painter.centred_text(list.top - 9, "- MORE -", colour::grey);
    if (top_ + rows_in_sight < count) painter.centred_text(list.bottom + 2, "- MORE -", colour::grey);
    int y = list.bottom + 5;
    for (const std::string_view line : wrapped(all[static_cast<std::size_t>(cursor_)].hint, 38))
        painter.write_centred(screen_width / 2, y += 10, line, colour::grey);
}

void open_menu(Shell& shell, std::string title, std::function<Rows()> rows) {
    shell.open(std::make_unique<Menu>(shell, std::move(title), std::move(rows)));
}

}  // namespace whipcrack
