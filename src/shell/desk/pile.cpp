#include "shell/desk/pile.hpp"

#include <algorithm>

#include "game/game.hpp"
#include "media/draw/pictures.hpp"
#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"
#include "storage/data_folder.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

PagePile::PagePile(Host& host, const std::optional<std::filesystem::path>& data, Pack pack)
    : host_(&host), data_(data), pack_(std::make_shared<const Pack>(std::move(pack))), profile_(data) {
    sounds_.set_volumes(profile_.save().settings);
}

void PagePile::tick() {
    if (message_ticks_ > 0) --message_ticks_;
    else message_.clear();
    if (!is_over()) attempt([&] { top().tick(); });
    // In a browser, nobody else can touch its files.
    if (host_->has_window() && !pack_->folder.empty()) attempt([&] { follow_pack(); });
    std::erase_if(jobs_, [&](const auto& job) {
        bool done = false;
        while (attempt([&] { done = job(); }))
            if (done || !is_over()) return done;
        return true;
    });
}

void PagePile::use_pack(Pack pack) {
    pack_ = std::make_shared<const Pack>(std::move(pack));
    pack_watch_.reset();
}

void PagePile::follow_pack() {
    if (!pack_watch_) pack_watch_.emplace(pack_->folder);
    if (!pack_watch_->look()) return;
    const std::uint64_t hash = pack_->hash;
    pack_ = std::make_shared<const Pack>(load_pack(pack_->folder));
    say(pack_->hash == hash ? "THE PACK HAS CHANGED, AND WAS READ AGAIN"
                            : "THE PACK'S CAVES HAVE CHANGED. RESTART TO PLAY THEM");
}

void PagePile::sweep() {
    if (depth_ == 0) std::erase_if(pages_, [](const auto& page) { return page->is_closed(); });
}

bool PagePile::attempt(const std::function<void()>& action) {
    std::optional<std::string> complaint;
    ++depth_;
    try {
        action();
    } catch (const BadInput& error) {
        complaint = error.what();
    } catch (const std::filesystem::filesystem_error& error) {
        complaint = error.what();
    }
    --depth_;
    sweep();
    if (!complaint) return true;
    print_warning(*complaint);
    say(*complaint);
    return false;
}

void PagePile::say(std::string text) {
    message_ = std::move(text);
    // The folder's name is long, and the user knows it.
    const std::string folder = data_ ? (*data_ / "").string() : "";
    if (const auto at = message_.find(folder); at != std::string::npos) message_.erase(at, folder.size());
    message_ticks_ = (2 * frames_per_second) + static_cast<int>(message_.size());
}

const Picture& PagePile::draw_pages(double between) {
    const auto base =
        std::ranges::find_if(pages_.rbegin(), pages_.rend(), [](const auto& page) { return !page->is_menu(); });
    if (base == pages_.rend()) return picture_;
    (*base)->draw(picture_, base == pages_.rbegin() ? between : 1);
    if (!top().is_menu()) return picture_;
    if (picture_.width != screen_width) picture_ = halved(picture_);
    top().draw(picture_, 1);
    return picture_;
}

const Picture& PagePile::draw(double between) {
    if (is_over()) return picture_;
    draw_pages(between);
    Painter painter(*pack_, picture_);
    const auto lines = wrapped(message_, static_cast<std::size_t>((picture_.width / letter_size) - 2));
    // Over a menu it takes the place of the hint; in a run it keeps clear of the counters and the timeline.
    const int height = 11 * static_cast<int>(lines.size());
    int y = top().is_menu() ? screen_height - std::max(height, 22) - 1 : 40 * picture_.width / screen_width;
    if (top().is_menu() && !lines.empty()) painter.panel({0, y - 3, screen_width, screen_height}, colour::night);
    for (const std::string_view line : lines)
        painter.tag((picture_.width - width_of(line)) / 2, std::exchange(y, y + 11), line, colour::gold);
    return picture_;
}

void PagePile::open(std::unique_ptr<Page> page) {
    if (!is_over() && !top().is_closed()) top().handle({.type = Event::Type::FocusLost});
    pages_.push_back(std::move(page));
}

Page* PagePile::top_under_menus() const {
    const auto found = std::ranges::find_if(pages_.rbegin(), pages_.rend(),
                                            [](const auto& page) { return !page->is_menu() && !page->is_closed(); });
    return found == pages_.rend() ? nullptr : found->get();
}

void PagePile::close_menus() {
    for (auto page = pages_.rbegin(); page != pages_.rend() && ((*page)->is_menu() || (*page)->is_closed()); ++page)
        (*page)->close();
}

bool PagePile::has_unsaved_work() const {
    return std::ranges::any_of(pages_, [](const auto& page) { return !page->is_closed() && page->has_unsaved_work(); });
}

void PagePile::quit() {
    attempt([&] {
        for (std::size_t index = pages_.size(); index-- > 0;)
            if (!pages_[index]->is_closed() && !pages_[index]->may_quit()) return;
        for (const auto& page : pages_) {
            if (!page->is_closed()) page->finish();
            page->close();
        }
        profile_.flush();
    });
}

const std::filesystem::path& PagePile::data_folder() const {
    if (!data_) throw BadInput(no_data_folder);
    return *data_;
}

void PagePile::change_options(const std::function<void(Save&)>& change) {
    attempt([&] { profile_.change_options(change); });
    sounds_.set_volumes(profile_.save().settings);
}

void PagePile::switch_full_screen() {
    host_->set_full_screen(!host_->is_full_screen());
    change_options([&](Save& save) { save.settings.full_screen = host_->is_full_screen(); });
}

}  // namespace whipcrack
