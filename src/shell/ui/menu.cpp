#include "shell/ui/menu.hpp"

#include <algorithm>
#include <cmath>

#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"
#include "shell/desk/pile.hpp"

namespace whipcrack {

namespace {

constexpr int text_row_height = 12;
constexpr int text_inset = 6;
constexpr int text_top = 32;
constexpr int text_spacing = 11;
constexpr std::size_t text_columns = 38;

int rows_to_leap(const Event& event, int page, int all) {
    if (event.is_key(key::page_up) || event.is_pad(PadButton::LeftShoulder)) return -page;
    if (event.is_key(key::page_down) || event.is_pad(PadButton::RightShoulder)) return page;
    return event.is_key(key::home) ? -all : event.is_key(key::end) ? all : 0;
}

}  // namespace

struct Menu::Layout {
    Box list;
    int row_height = 0;
    std::vector<std::string_view> text;

    [[nodiscard]] bool is_for_fingers() const { return row_height > text_row_height; }
    [[nodiscard]] int height() const { return list.bottom - list.top + 1; }
    /// The width of each of the arrows beside a value.
    [[nodiscard]] int arrow(const Row& row) const {
        return !row.adjust ? 0 : is_for_fingers() ? row_height : 2 * letter_size;
    }
    [[nodiscard]] int value_right(const Row& row) const {
        return list.right - arrow(row) - (row.adjust ? 0 : text_inset);
    }
    [[nodiscard]] int value_left(const Row& row) const { return value_right(row) - width_of(row.value); }
    [[nodiscard]] bool is_on_left_arrow(const Row& row, double x) const {
        return row.adjust && x < value_left(row) + 2 && x >= value_left(row) - arrow(row) - text_inset;
    }
};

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

Menu::Menu(PagePile& pile, std::string title, std::function<Rows()> rows, std::string last_label)
    : pile_(&pile), title_(std::move(title)), rows_(std::move(rows)), last_label_(std::move(last_label)) {}

Menu::Layout Menu::layout() const {
    Layout it{{12, 36, screen_width - 13, 203},
              std::max(text_row_height, pile_->controls().finger_size()),
              wrapped(text_, text_columns)};
    if (it.is_for_fingers()) it.list = {4, 30, screen_width - 9, 215};
    const int room = it.list.bottom - text_top - 8 - std::max(3 * text_row_height, 2 * it.row_height);
    it.text.resize(std::min(it.text.size(), static_cast<std::size_t>(room / text_spacing)));
    if (!it.text.empty()) it.list.top = text_top + (text_spacing * static_cast<int>(it.text.size())) + 6;
    if (!it.is_for_fingers()) it.list.bottom -= it.height() % it.row_height;
    return it;
}

int Menu::list_top() const { return layout().list.top; }

Rows Menu::rows() {
    Rows all = rows_();
    if (!last_label_.empty()) all.push_back({last_label_, "", [this] { close(); }});
    const auto count = static_cast<int>(all.size());
    const Layout now = layout();
    cursor_ = std::clamp(cursor_, 0, count - 1);
    if (follows_cursor_ || !now.is_for_fingers()) {
        scroll_ -= scroll_ % now.row_height;
        scroll_ = std::clamp(scroll_, ((cursor_ + 1) * now.row_height) - now.height(), cursor_ * now.row_height);
    }
    scroll_ = std::clamp(scroll_, 0, std::max((count * now.row_height) - now.height(), 0));
    return all;
}

void Menu::move_cursor(int row) {
    cursor_ = row;
    follows_cursor_ = true;
}

void Menu::act(const Row& row, int step) {
    pile_->attempt([&] {
        if (step == 0 && row.choose) row.choose();
        else if (row.adjust) row.adjust(step == 0 ? 1 : step);
    });
}

void Menu::handle(const Event& event) {
    const Rows all = rows();
    const auto count = static_cast<int>(all.size());
    const Layout now = layout();
    if (event.type == Event::Type::FocusLost) finger_.reset();
    if (const int leap = rows_to_leap(event, now.height() / now.row_height, count); leap != 0)
        return move_cursor(std::clamp(cursor_ + leap, 0, count - 1));
    const auto move = move_of(event);
    if (!move) {
        // The first touch after keys, or click after touches, was aimed at rows of another size.
        if (event.is_press() && drawn_row_height_.value_or(now.row_height) != now.row_height) return;
        return event.by_finger ? touch(event, all, now) : point(event, all, now);
    }
    const Row& row = all[static_cast<std::size_t>(cursor_)];
    switch (*move) {
        case Move::Up: move_cursor((cursor_ + count - 1) % count); break;
        case Move::Down: move_cursor((cursor_ + 1) % count); break;
        case Move::Left: act(row, -1); break;
        case Move::Right: act(row, 1); break;
        case Move::Choose: act(row, 0); break;
        case Move::Back: close(); break;
    }
}

const Row* Menu::aim(const Event& event, const Rows& rows, const Layout& now) {
    const int index = (scroll_ + static_cast<int>(event.y - now.list.top)) / now.row_height;
    if (!is_within(now.list, event.x, event.y) || index >= std::ssize(rows)) return nullptr;
    cursor_ = index;
    follows_cursor_ = false;
    return &rows[static_cast<std::size_t>(index)];
}

void Menu::point(const Event& event, const Rows& rows, const Layout& now) {
    const int in_sight = now.height() / now.row_height;
    const auto scroll = [&](int by) {
        const int last_top = std::max(static_cast<int>(rows.size()) - in_sight, 0);
        const int top = std::clamp((scroll_ / now.row_height) + by, 0, last_top);
        scroll_ = top * now.row_height;
        move_cursor(std::clamp(cursor_, top, top + in_sight - 1));
    };
    if (event.type == Event::Type::Wheel) return scroll(-event.notches);
    const bool click = event.is_click(key::left_mouse);
    if (!click && event.type != Event::Type::PointerMove) return;
    const Row* const row = aim(event, rows, now);
    if (click && row != nullptr) act(*row, now.is_on_left_arrow(*row, event.x) ? -1 : 0);
    else if (click && !is_within(now.list, event.x, event.y))
        scroll((event.y < now.list.top ? -1 : 1) * std::max(in_sight - 2, 1));
}

void Menu::touch(const Event& event, const Rows& rows, const Layout& now) {
    constexpr double wobble = 8;
    if (event.is_click(key::left_mouse)) {
        finger_ = Finger{.x = event.x, .y = event.y, .scroll = scroll_, .may_choose = aim(event, rows, now) != nullptr};
    } else if (finger_ && (event.type == Event::Type::PointerMove || event.type == Event::Type::PointerUp)) {
        finger_->drags |= std::hypot(event.x - finger_->x, event.y - finger_->y) > wobble;
        follows_cursor_ = false;
        if (event.type == Event::Type::PointerMove) {
            if (finger_->drags) scroll_ = finger_->scroll + static_cast<int>(finger_->y - event.y);
        } else if (const Finger lifted = *std::exchange(finger_, std::nullopt); lifted.may_choose && !lifted.drags) {
            const Row& row = rows[static_cast<std::size_t>(cursor_)];
            act(row, now.is_on_left_arrow(row, lifted.x) ? -1 : 0);
        }
    }
}

void Menu::draw_row(Painter& painter, const Row& row, int index, const Layout& now) const {
    const Box& list = now.list;
    const int top = list.top + (index * now.row_height) - scroll_;
    const int gap = now.is_for_fingers() ? 1 : 0;
    const Box box{list.left, std::max(top + gap, list.top), list.right,
                  std::min(top + now.row_height - 1 - gap, list.bottom)};
    if (index == cursor_ || now.is_for_fingers()) painter.panel(box, colour::slate, index == cursor_ ? 1 : 0.35);
    const int y = top + ((now.row_height - letter_size) / 2);
    if (y < list.top || y + letter_size > list.bottom) return;

    const int left = list.left + text_inset;
    const int arrow = now.arrow(row);
    const int label_right = now.value_left(row) - arrow - (row.value.empty() || row.adjust ? 0 : letter_size);
    const auto room = static_cast<std::size_t>(std::max(label_right - left, letter_size) / letter_size);
    // Only where there is room to spare can a label go on to a second line.
    auto lines = now.is_for_fingers() ? wrapped(row.label, room) : std::vector{first_letters(row.label, room)};
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    for (int line_y = y - (lines.size() > 1 ? 5 : 0); const std::string_view line : lines)
        painter.write(left, std::exchange(line_y, line_y + 10), line,
                      row.choose || row.adjust ? colour::white : colour::grey);
    painter.write(now.value_left(row), y, row.value, colour::gold);
    if (!row.adjust) return;
    painter.write_centred(now.value_left(row) - (arrow / 2), y, "<", colour::gold);
    painter.write_centred(now.value_right(row) + (arrow / 2), y, ">", colour::gold);
}

void Menu::draw(Picture& picture, double /*between*/) {
    const Rows all = rows();
    const Layout now = layout();
    const Box& list = now.list;
    const int whole_height = static_cast<int>(all.size()) * now.row_height;
    drawn_row_height_ = now.row_height;
    Painter painter(pile_->pack(), picture);
    painter.panel({0, 0, screen_width, screen_height}, colour::night, text_.empty() ? 0.93 : 1);
    painter.text(Font::Large, (screen_width / 2) - width_of(title_), 8, title_, colour::gold);
    for (int y = text_top; const std::string_view line : now.text)
        painter.write_centred(screen_width / 2, std::exchange(y, y + text_spacing), line);
    for (int y = scroll_ - (scroll_ % now.row_height); y < std::min(scroll_ + now.height(), whole_height);
         y += now.row_height)
        draw_row(painter, all[static_cast<std::size_t>(y / now.row_height)], y / now.row_height, now);

    if (whole_height > now.height()) {
        const auto along = [&](int y) {
            return list.top + static_cast<int>(std::int64_t{y} * (now.height() - 4) / whole_height);
        };
        painter.panel({list.right + 3, list.top, list.right + 5, list.bottom}, colour::slate, 0.6);
        painter.panel({list.right + 3, along(scroll_), list.right + 5, along(scroll_ + now.height()) + 3},
                      colour::grey);
    }
    if (!now.is_for_fingers() && scroll_ > 0 && text_.empty())
        painter.centred_text(list.top - 9, "- MORE -", colour::grey);
    if (!now.is_for_fingers() && scroll_ + now.height() < whole_height)
        painter.centred_text(list.bottom + 2, "- MORE -", colour::grey);
    int y = screen_height - 32;
    for (const std::string_view line : wrapped(all[static_cast<std::size_t>(cursor_)].hint, text_columns))
        painter.write_centred(screen_width / 2, y += 10, line, colour::grey);
}

void open_menu(PagePile& pile, std::string title, std::function<Rows()> rows) {
    pile.open(std::make_unique<Menu>(pile, std::move(title), std::move(rows)));
}

}  // namespace whipcrack
