#include "shell/ui/keypad.hpp"

#include "base/bad_input.hpp"
#include "engine/store/geometry.hpp"
#include "formats/text/text.hpp"
#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"
#include "shell/desk/pile.hpp"

namespace whipcrack {

namespace {

constexpr int key_count = 15;

struct KeyGrid {
    std::array<std::string_view, key_count> faces;
    int columns;
    Box first;
    int gap;
    int field_top;

    [[nodiscard]] constexpr Box box_of(int index) const {
        const int x = index % columns * (first.right - first.left + 1);
        const int y = index / columns * (first.bottom - first.top + 1);
        return {first.left + x, first.top + y, first.right + x, first.bottom + y};
    }
};

constexpr KeyGrid usual_grid{{"1", "2", "3", "4", "5", "6", "7", "8", "9", "-", "0", "ERASE", "BACK", "CLEAR", "OK"},
                             3,
                             {67, 81, 128, 108},
                             3,
                             44};
constexpr KeyGrid finger_grid{{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "BACK", "-", "ERASE", "CLEAR", "OK"},
                              5,
                              {0, 60, 63, 119},
                              2,
                              30};

class Keypad : public Page {
public:
    Keypad(PagePile& pile, std::function<void(std::int32_t)> take) : pile_(&pile), take_(std::move(take)) {}

    [[nodiscard]] bool is_menu() const override { return true; }
    [[nodiscard]] bool takes_text() const override { return true; }

    void handle(const Event& event) override {
        // As it was last drawn, which is what the player aims at.
        const auto& faces = grid_->faces;
        const int columns = grid_->columns;
        if (event.type == Event::Type::Text || event.type == Event::Type::Paste) {
            type(event.text);
            cursor_ = key_count - 1;
        }
        if (event.is_key(key::backspace)) press("ERASE");
        for (int index = 0; index < key_count; ++index) {
            const bool click = event.is_click(key::left_mouse);
            if ((!click && event.type != Event::Type::PointerMove) ||
                !is_within(grid_->box_of(index), event.x, event.y))
                continue;
            cursor_ = index;
            if (click) press(faces[static_cast<std::size_t>(index)]);
        }
        const auto move = move_of(event);
        if (move == Move::Choose) press(faces[static_cast<std::size_t>(cursor_)]);
        else if (move == Move::Back) close();
        else if (move)
            cursor_ = (cursor_ + key_count + std::array{-columns, columns, -1, 1}[static_cast<std::size_t>(*move)]) %
                      key_count;
    }

    void draw(Picture& picture, double /*between*/) override {
        grid_ = fitting_grid();
        Painter painter(pile_->pack(), picture);
        painter.panel({0, 0, screen_width, screen_height}, colour::night, 0.93);
        painter.text(Font::Large, 128, 8, "SEED", colour::gold);
        painter.panel({64, grid_->field_top, 255, grid_->field_top + 23}, colour::black);
        painter.text(Font::Large, 248 - (2 * width_of(typed_)), grid_->field_top + 4, typed_);
        for (int index = 0; index < key_count; ++index) {
            const Box box = grown(grid_->box_of(index), -grid_->gap);
            painter.panel(box, colour::slate, index == cursor_ ? 1 : 0.4);
            painter.write_centred((box.left + box.right + 1) / 2, (box.top + box.bottom - 6) / 2,
                                  grid_->faces[static_cast<std::size_t>(index)],
                                  index == cursor_ ? colour::gold : colour::white);
        }
    }

private:
    [[nodiscard]] const KeyGrid* fitting_grid() const {
        return pile_->controls().device() == Device::Touch ? &finger_grid : &usual_grid;
    }

    void type(std::string_view text) {
        constexpr std::size_t longest = 11;
        for (const char letter : text)
            if (typed_.size() < longest && ((letter >= '0' && letter <= '9') || (letter == '-' && typed_.empty())))
                typed_ += letter;
    }

    void press(std::string_view face) {
        if (face == "OK") pile_->attempt([&] { accept(); });
        else if (face == "BACK") close();
        else if (face == "CLEAR") typed_.clear();
        else if (face != "ERASE") type(face);
        else if (!typed_.empty()) typed_.pop_back();
    }

    void accept() {
        const auto seed = parse_number<std::int32_t>(typed_);
        if (!seed) throw BadInput("a seed is a whole number from -2147483648 to 2147483647");
        close();
        take_(*seed);
    }

    PagePile* pile_;
    std::function<void(std::int32_t)> take_;
    std::string typed_;
    const KeyGrid* grid_ = fitting_grid();
    int cursor_ = 0;
};

}  // namespace

void ask_for_seed(PagePile& pile, std::function<void(std::int32_t)> take) {
    pile.open(std::make_unique<Keypad>(pile, std::move(take)));
}

}  // namespace whipcrack
