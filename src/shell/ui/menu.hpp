// A list of rows that works by keys, a pad, a mouse or a finger alone.
#pragma once

#include <functional>
#include <vector>

#include "shell/desk/page.hpp"

namespace whipcrack {

class Painter;
class PagePile;

struct Row {
    std::string label;
    std::string value;
    std::function<void()> choose;
    std::function<void(int step)> adjust;  ///< By 1 or -1. With no `choose`, choosing the row adds 1.
    std::string hint;
};
using Rows = std::vector<Row>;

Row switch_row(std::string label, bool on, const std::function<void(bool)>& set, std::string hint = {});
/// It goes round from `most` to `least`. `text` names the value, or else it shows as a number.
Row number_row(std::string label, int value, int least, int most, const std::function<void(int)>& set,
               std::string text = {});

class Menu : public Page {
public:
    /// It asks for `rows` afresh after each event, and adds one that closes it.
    Menu(PagePile& pile, std::string title, std::function<Rows()> rows, std::string last_label = "BACK");

    void handle(const Event& event) override;
    void draw(Picture& picture, double between) override;
    [[nodiscard]] bool is_menu() const override { return true; }

    /// A paragraph between the title and the rows.
    void set_text(std::string text) { text_ = std::move(text); }
    void move_cursor(int row);

    /// The rows as they show now, and the one that is chosen.
    Rows rows();
    /// Where the first row in sight begins.
    [[nodiscard]] int list_top() const;
    [[nodiscard]] int cursor() const { return cursor_; }

private:
    struct Layout;
    /// Where it came down.
    struct Finger {
        double x = 0;
        double y = 0;
        int scroll = 0;
        bool may_choose = false;
        bool drags = false;
    };

    [[nodiscard]] Layout layout() const;
    /// Moves the cursor to the row under the pointer, if there is one.
    const Row* aim(const Event& event, const Rows& rows, const Layout& now);
    void point(const Event& event, const Rows& rows, const Layout& now);
    void touch(const Event& event, const Rows& rows, const Layout& now);
    void draw_row(Painter& painter, const Row& row, int index, const Layout& now) const;
    void act(const Row& row, int step);

    PagePile* pile_;
    std::string title_;
    std::function<Rows()> rows_;
    std::string last_label_;
    std::string text_;
    int cursor_ = 0;
    int scroll_ = 0;              ///< In pixels.
    bool follows_cursor_ = true;  ///< A drag may leave the cursor out of sight.
    std::optional<Finger> finger_;
    std::optional<int> drawn_row_height_;
};

void open_menu(PagePile& pile, std::string title, std::function<Rows()> rows);

}  // namespace whipcrack
