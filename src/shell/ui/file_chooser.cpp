#include "shell/ui/file_chooser.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "formats/text/text.hpp"
#include "media/draw/letters.hpp"
#include "platform/file.hpp"
#include "shell/desk/pile.hpp"
#include "shell/ui/menu.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

std::string in_capitals(std::string_view text) {
    std::string capitals;
    while (!text.empty()) capitals += utf8_of(capital_of(take_letter(text)));
    return capitals;
}

/// Long names and paths differ most at their ends.
std::string shortened(std::string_view text, std::size_t head, std::size_t most) {
    const std::size_t count = letter_count(text);
    if (count <= most) return std::string(text);
    const std::size_t tail = most - head - 2;
    return std::string(first_letters(text, head))
        .append("..")
        .append(text.substr(first_letters(text, count - tail).size()));
}

struct FolderItem {
    bool is_unlikely = false;
    bool is_file = false;
    std::string name;  ///< In capitals.
    fs::path path;
};

std::vector<FolderItem> items_in(const fs::path& folder, const FileRequest& request) {
    std::vector<FolderItem> items;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error)) {
        std::error_code ignored;
        const std::string name = it->path().filename().string();
        const bool is_file = !it->is_directory(ignored);
        const bool is_wanted =
            !is_file || (std::ranges::count(request.endings, lower_case(it->path().extension().string())) > 0 &&
                         it->is_regular_file(ignored));
        if (!is_wanted || name.starts_with('.')) continue;
        items.push_back(
            {lower_case(name).find(request.likely_name) == std::string::npos, is_file, in_capitals(name), it->path()});
    }
    if (error) throw BadInput(folder.filename().string(), "cannot read this folder: " + error.message());
    std::ranges::sort(items, {},
                      [](const FolderItem& it) { return std::tie(it.is_unlikely, it.is_file, it.name, it.path); });
    return items;
}

class FileChooser : public Menu {
public:
    FileChooser(PagePile& pile, FileRequest request)
        : Menu(pile, request.title, [this] { return rows_; }, "CANCEL"), pile_(&pile), request_(std::move(request)) {
        const std::vector<Place> places = pile.host().places();
        show_places();
        if (!places.empty()) pile.attempt([&] { enter(places.front().folder); });
    }

    [[nodiscard]] bool takes_text() const override { return true; }

    void handle(const Event& event) override {
        if (event.is_click(key::left_mouse) && is_second_click(event)) return;
        if (event.type == Event::Type::Text) seek(event.text);
        else if (event.type == Event::Type::Paste) go_to(event.text);
        else if (event.is_key(key::backspace) || move_of(event) == Move::Left) go_up();
        else if (!event.is_key(key::space) || typed_.empty()) Menu::handle(event);
    }

    void tick() override {
        if (++ticks_since_typing_ > frames_per_second) typed_.clear();
        ++ticks_since_click_;
    }

private:
    static constexpr int rows_before_items = 2;

    /// People open folders with a double click, which must not open whatever then lies under the pointer too.
    bool is_second_click(const Event& click) {
        const bool is_soon = std::exchange(ticks_since_click_, 0) < frames_per_second / 2;
        return std::abs(click.y - std::exchange(click_y_, click.y)) < 3 && is_soon;
    }

    void show_places() {
        folder_.clear();
        items_.clear();
        rows_.clear();
        for (const auto& [name, folder] : pile_->host().places())
            rows_.push_back({name, "", [this, to = folder] { enter(to); }, {}, shortened(folder.string(), 0, 76)});
        set_text("PLACES AND DRIVES");
        move_cursor(0);
    }

    void enter(const fs::path& folder) {
        items_ = items_in(folder, request_);
        const fs::path left = std::exchange(folder_, folder.has_filename() ? folder : folder.parent_path());
        rows_ = {{"UP ONE FOLDER",
                  pile_->controls().name_of(Move::Left),
                  [this] { go_up(); },
                  {},
                  items_.empty() ? "THERE IS NOTHING HERE TO CHOOSE" : ""},
                 {"PLACES AND DRIVES", "", [this] { show_places(); }}};
        for (const FolderItem& item : items_) {
            const auto open = [this, item] { item.is_file ? request_.take(item.path) : enter(item.path); };
            const std::string label = shortened(item.name, 16, 28);
            rows_.push_back({label,
                             item.is_file ? "" : "FOLDER",
                             open,
                             {},
                             label == item.name ? "" : shortened(item.name, 36, 72)});
        }
        set_text(shortened(folder_.string(), 0, 38));
        const auto came_from = std::ranges::find(items_, left, &FolderItem::path);
        const auto row = came_from == items_.end() ? 0 : static_cast<int>(came_from - items_.begin());
        move_cursor(items_.empty() ? 0 : rows_before_items + row);
        typed_.clear();
    }

    void go_up() {
        if (folder_.has_relative_path()) enter(folder_.parent_path());
        else show_places();
    }

    /// Typing goes to the first name that begins so.
    void seek(std::string_view text) {
        if (typed_.empty() && text == " ") return;
        typed_ += in_capitals(text);
        ticks_since_typing_ = 0;
        const auto found =
            std::ranges::find_if(items_, [&](const FolderItem& it) { return it.name.starts_with(typed_); });
        if (found != items_.end()) move_cursor(rows_before_items + static_cast<int>(found - items_.begin()));
    }

    /// Windows copies a path with quotes around it.
    void go_to(std::string_view pasted) {
        const std::string all = as_utf8(pasted);
        std::string_view text = LineReader(all).next().value_or(SourceLine{}).text;
        if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
        const fs::path path = platform::whole_path(platform::seen_from(folder_, text));
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) enter(path);
        else if (fs::is_regular_file(path, ignored)) request_.take(path);
        else pile_->say("THE CLIPBOARD NAMES NO FILE OR FOLDER");
    }

    PagePile* pile_;
    FileRequest request_;
    fs::path folder_;  ///< Empty at the list of places.
    std::vector<FolderItem> items_;
    Rows rows_;
    std::string typed_;
    int ticks_since_typing_ = 0;
    int ticks_since_click_ = 0;
    double click_y_ = -1;
};

}  // namespace

void choose_file(PagePile& pile, FileRequest request) {
    pile.open(std::make_unique<FileChooser>(pile, std::move(request)));
}

}  // namespace whipcrack
