#include "shell/ui/dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text/text.hpp"
#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"
#include "shell/desk/pile.hpp"

namespace whipcrack {

namespace {

constexpr std::size_t letters_across = 38;

void write_paragraph(Painter& painter, int y, std::string_view text, Colour colour) {
    for (const std::string_view line : wrapped(text, letters_across)) {
        painter.write_centred(screen_width / 2, y, line, colour);
        y += 11;
    }
}

class Question : public Menu {
public:
    Question(PagePile& pile, std::string title, std::string text, Rows answers, std::string last_label)
        : Menu(
              pile, std::move(title), [answers = std::move(answers)] { return answers; }, std::move(last_label)),
          pile_(&pile) {
        set_text(std::move(text));
    }

    /// The second half of a double click must not answer it.
    void handle(const Event& event) override {
        if (ticks_deaf_ == 0 || !event.is_click(key::left_mouse)) Menu::handle(event);
    }
    void tick() override { ticks_deaf_ = std::max(ticks_deaf_ - 1, 0); }

    /// A dropped file must not bury the question.
    bool take_file(const std::filesystem::path& /*file*/) override {
        pile_->say("ANSWER THIS FIRST");
        return true;
    }

private:
    PagePile* pile_;
    int ticks_deaf_ = 10;
};

constexpr std::string_view key_letters = "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM,.?!-+:&$%()/";
constexpr auto key_words = std::to_array<std::string_view>({"CANCEL", "CLEAR", "SPACE", "ERASE", "OK"});
constexpr int keys_across = 10;
constexpr int letter_keys = key_letters.size();
/// A word's key takes two places.
constexpr int key_places = letter_keys + keys_across;

constexpr std::string_view face_at(int place) {
    return place < letter_keys ? key_letters.substr(static_cast<std::size_t>(place), 1)
                               : key_words[static_cast<std::size_t>((place - letter_keys) / 2)];
}

/// For a finger the keys fill the screen, and those of words are the tallest: a phone has letters of its own.
constexpr Box key_box(int place, bool for_finger) {
    const int span = place < letter_keys ? 1 : 2;
    if (for_finger) {
        const int left = place % keys_across / span * span * 32;
        const int top = 93 + (place / keys_across * 22);
        return {left, top, left + (span * 32) - 2, span == 1 ? top + 20 : screen_height - 1};
    }
    const int left = 21 + (place % keys_across / span * span * 28);
    const int top = 100 + (place / keys_across * 22);
    return {left, top, left + (span * 28) - 3, top + 19};
}

class TextEntry : public Page {
public:
    TextEntry(PagePile& pile, TextRequest request, std::function<bool(const std::string&)> take)
        : pile_(&pile), request_(std::move(request)), take_(std::move(take)), caret_(length()) {}

    [[nodiscard]] bool is_menu() const override { return true; }
    [[nodiscard]] bool takes_text() const override { return true; }

    void handle(const Event& event) override {
        if (event.type == Event::Type::Text || event.type == Event::Type::Paste) type(event.text);
        else if (event.type == Event::Type::KeyDown) press_key(event);
        else if (event.type == Event::Type::PointerMove || event.is_click(key::left_mouse)) point(event);
        else if (event.is_pad(PadButton::West)) press("ERASE");
        else if (event.is_pad(PadButton::Start)) press("OK");
        else if (const auto move = move_of(event)) steer(*move);
    }

    void draw(Picture& picture, double /*between*/) override {
        Painter painter(pile_->pack(), picture);
        painter.panel({0, 0, screen_width, screen_height}, colour::night, 0.93);
        painter.text(Font::Large, (screen_width / 2) - width_of(request_.title), 8, request_.title, colour::gold);
        write_paragraph(painter, 36, request_.about, colour::grey);
        painter.panel({3, 71, screen_width - 4, 90}, colour::slate);
        painter.panel({4, 72, screen_width - 5, 89}, colour::black);
        // A text from a file may be longer than any that can be typed.
        const std::size_t first = caret_ - std::min(caret_, letters_across);
        painter.write(8, 77, first_letters(std::string_view(request_.text).substr(offset_of(first)), letters_across));
        const int caret_x = 7 + (letter_size * static_cast<int>(caret_ - first));
        painter.panel({caret_x, 75, caret_x, 86}, colour::gold);
        for (int place = 0; place < key_places; place += place < letter_keys ? 1 : 2) {
            const Box box = box_of(place);
            const bool is_chosen = box == box_of(place_);
            painter.panel(box, colour::slate, is_chosen ? 1 : 0.4);
            painter.write_centred((box.left + box.right + 1) / 2, (box.top + box.bottom - 7) / 2, face_at(place),
                                  is_chosen ? colour::gold : colour::white);
        }
    }

private:
    [[nodiscard]] Box box_of(int place) const { return key_box(place, pile_->controls().device() == Device::Touch); }
    [[nodiscard]] std::size_t length() const { return letter_count(request_.text); }
    [[nodiscard]] std::size_t offset_of(std::size_t letter) const {
        return first_letters(request_.text, letter).size();
    }
    void erase(std::size_t letter) {
        request_.text.erase(offset_of(letter), offset_of(letter + 1) - offset_of(letter));
    }

    void type(std::string_view typed) {
        place_ = key_places - 1;
        insert(request_.in_capitals ? upper_case(as_utf8(typed)) : as_utf8(typed));
    }

    void insert(std::string_view letters) {
        while (!letters.empty()) {
            const char32_t letter = take_letter(letters);
            const bool is_control = letter < U' ' || letter == 0x7F;
            if (is_control && letter != U'\n' && letter != U'\t') continue;
            if (length() >= request_.longest)
                return pile_->say(fmt::format("THERE IS ROOM FOR {} LETTERS", request_.longest));
            request_.text.insert(offset_of(caret_++), utf8_of(is_control ? U' ' : letter));
        }
    }

    void press_key(const Event& event) {
        switch (event.button) {
            case key::backspace: return press(event.control ? "CLEAR" : "ERASE");
            case key::erase: erase(caret_); break;
            case key::left: caret_ -= std::min<std::size_t>(caret_, 1); break;
            case key::right: caret_ = std::min(caret_ + 1, length()); break;
            case key::home: caret_ = 0; break;
            case key::end: caret_ = length(); break;
            case key::enter:
                if (!event.repeat) press("OK");
                break;
            case key::escape: return close();
            default: break;
        }
    }

    void point(const Event& event) {
        for (int place = 0; place < key_places; ++place) {
            if (!is_within(box_of(place), event.x, event.y)) continue;
            place_ = place;
            if (event.is_press()) press(face_at(place));
            return;
        }
    }

    void steer(Move move) {
        if (move == Move::Choose) return press(face_at(place_));
        if (move == Move::Back) return close();
        const int across = (place_ < letter_keys ? 1 : 2) * (move == Move::Left ? -1 : move == Move::Right ? 1 : 0);
        const int down = move == Move::Up ? -1 : move == Move::Down ? 1 : 0;
        const int column = (place_ + across + keys_across) % keys_across;
        place_ = (((place_ / keys_across + down) * keys_across) + column + key_places) % key_places;
    }

    void press(std::string_view face) {
        if (face == "OK") {
            if (take_(std::string(trimmed(request_.text)))) close();
        } else if (face == "CANCEL") {
            close();
        } else if (face == "CLEAR") {
            request_.text.clear();
            caret_ = 0;
        } else if (face != "ERASE") {
            insert(face == "SPACE" ? " " : face);
        } else if (caret_ > 0) {
            erase(--caret_);
        }
    }

    PagePile* pile_;
    TextRequest request_;
    std::function<bool(const std::string&)> take_;
    std::size_t caret_;  ///< In letters.
    int place_ = key_places - 1;
};

}  // namespace

void ask(PagePile& pile, std::string title, std::string text, Rows answers, std::string last_label) {
    pile.open(
        std::make_unique<Question>(pile, std::move(title), std::move(text), std::move(answers), std::move(last_label)));
}

void ask_for_text(PagePile& pile, TextRequest request, std::function<bool(const std::string&)> take) {
    pile.open(std::make_unique<TextEntry>(pile, std::move(request), std::move(take)));
}

}  // namespace whipcrack
