// A list of rows that works by keys, a pad, a mouse or a finger alone.
#pragma once

#include <functional>
#include <vector>

#include "shell/page.hpp"

namespace whipcrack {

class Shell;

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
    Menu(Shell& shell, std::string title, std::function<Rows()> rows, std::string last_label = "BACK");

    void handle(const Event& event) override;
    void draw(Picture& picture, double between) override;
    [[nodiscard]] bool is_menu() const override { return true; }

    /// The rows as they show now, and the one that is chosen.
    Rows rows();
    [[nodiscard]] int cursor() const { return cursor_; }

private:
    void point(const Event& event, const Rows& rows);
    void act(const Row& row, int step);

    Shell* shell_;
    std::string title_;
    std::function<Rows()> rows_;
    std::string last_label_;
    int cursor_ = 0;
    int top_ = 0;  ///< The first row in sight.
};

void open_menu(Shell& shell, std::string title, std::function<Rows()> rows);

}  // namespace whipcrack
