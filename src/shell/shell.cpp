#include "shell/shell.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "game/world.hpp"
#include "media/pictures.hpp"
#include "media/render.hpp"
#include "shell/data_folder.hpp"
#include "shell/editor/dialogs.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/painter.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

namespace {

bool replaces_runs(RunPlan::Purpose purpose) {
    return purpose == RunPlan::Purpose::Earnest || purpose == RunPlan::Purpose::Practice;
}

const RunPage* open_run(const std::unique_ptr<Page>& page) {
    return page->is_closed() ? nullptr : dynamic_cast<const RunPage*>(page.get());
}

}  // namespace

Shell::Shell(Host& host, const std::optional<std::filesystem::path>& data, Pack pack)
    : host_(&host), data_(data), pack_(std::make_shared<const Pack>(std::move(pack))), profile_(data) {
    sounds_.set_volumes(profile_.save().settings);
}

void Shell::handle(const Event& given) {
    if (is_over()) return;
    const bool at_level_menu = !top().is_menu() && run() != nullptr && run()->tape().world().screens.menu.open;
    const Event event = controls_.take(given, takes_text() || at_level_menu);
    const bool pad_is_on = profile_.save().settings.gamepad_on;
    if (const std::string_view news = news_of_pad(event); !news.empty()) {
        if (event.type == Event::Type::PadLost && pad_is_on) look_away();
        return say(std::string(news));
    }
    // A pad that is switched off can still reach the menu that switches it on.
    if (event.type == Event::Type::PadDown && !pad_is_on && !top().is_menu() && !calls_menu(event)) return;
    attempt([&] {
        const bool is_for_any_page = event.tool == ToolKey::Screenshot || event.tool == ToolKey::FullScreen;
        if (!is_for_any_page || top().takes_every_key()) return top().handle(event);
        if (event.repeat) return;
        if (event.tool == ToolKey::FullScreen) return switch_full_screen();
        draw_pages(1);
        save_screenshot(*this, picture_);
    });
}

void Shell::look_away() {
    const RunPage* const page = run();
    const bool is_playing = page != nullptr && !page->game().is_watching();
    if (is_playing && (page->tape().world().in_level() || page->tape().world().in_challenge())) hold();
    else handle({.type = Event::Type::FocusLost});
}

void Shell::tick() {
    if (message_ticks_ > 0) --message_ticks_;
    else message_.clear();
    if (!is_over()) attempt([&] { top().tick(); });
    std::erase_if(jobs_, [&](const auto& job) {
        bool done = false;
        while (attempt([&] { done = job(); }))
            if (done || !is_over()) return done;
        return true;
    });
}

void Shell::sweep() {
    std::erase_if(pages_, [](const auto& page) { return page->is_closed(); });
}

bool Shell::attempt(const std::function<void()>& action) {
    std::optional<std::string> complaint;
    ++depth_;
    try {
        action();
    } catch (const BadInput& error) {
        complaint = error.what();
    } catch (const std::filesystem::filesystem_error& error) {
        complaint = error.what();
    }
    if (--depth_ == 0) sweep();
    if (!complaint) return true;
    warn(*complaint);
    say(*complaint);
    return false;
}

void Shell::say(std::string text) {
    message_ = std::move(text);
    // The folder's name is long, and the user knows it.
    const std::string folder = data_ ? (*data_ / "").string() : "";
    if (const auto at = message_.find(folder); at != std::string::npos) message_.erase(at, folder.size());
    message_ticks_ = (2 * frames_per_second) + static_cast<int>(message_.size());
}

void Shell::draw_pages(double between) {
    const auto base =
        std::ranges::find_if(pages_.rbegin(), pages_.rend(), [](const auto& page) { return !page->is_menu(); });
    if (base == pages_.rend()) return;
    (*base)->draw(picture_, base == pages_.rbegin() ? between : 1);
    if (!top().is_menu()) return;
    if (picture_.width != screen_width) picture_ = halved(picture_);
    top().draw(picture_, 1);
}

const Picture& Shell::draw(double between) {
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

void Shell::open(std::unique_ptr<Page> page) {
    if (!is_over() && !top().is_closed()) top().handle({.type = Event::Type::FocusLost});
    pages_.push_back(std::move(page));
}

Page* Shell::top_under_menus() const {
    const auto found = std::ranges::find_if(pages_.rbegin(), pages_.rend(),
                                            [](const auto& page) { return !page->is_menu() && !page->is_closed(); });
    return found == pages_.rend() ? nullptr : found->get();
}

RunPage* Shell::run() const { return dynamic_cast<RunPage*>(top_under_menus()); }

void Shell::close_menus() {
    for (auto page = pages_.rbegin(); page != pages_.rend() && ((*page)->is_menu() || (*page)->is_closed()); ++page)
        (*page)->close();
}

void Shell::close_run() {
    close_menus();
    if (RunPage* const page = run()) page->close();
}

std::vector<RunPage*> Shell::runs_on_top() const {
    std::vector<RunPage*> runs;
    for (std::size_t index = pages_.size(); index-- > 0;) {
        if (pages_[index]->is_menu() || pages_[index]->is_closed()) continue;
        auto* const page = dynamic_cast<RunPage*>(pages_[index].get());
        if (page == nullptr) break;
        runs.push_back(page);
    }
    return runs;
}

void Shell::hold() {
    handle({.type = Event::Type::FocusLost});
    if (RunPage* const page = run()) page->hold();
    profile_.flush();
}

bool Shell::has_unsaved_work() const {
    return std::ranges::any_of(pages_, [](const auto& page) { return !page->is_closed() && page->has_unsaved_work(); });
}

bool Shell::has_run_at_stake() const {
    return std::ranges::any_of(pages_,
                               [](const auto& page) { return open_run(page) && open_run(page)->is_at_stake(); });
}

void Shell::ask_to_end_run(const std::function<void()>& go_on) {
    if (std::ranges::none_of(runs_on_top(), &RunPage::is_at_stake)) return go_on();
    const auto agree = [this, go_on] {
        close_menus();
        may_end_run_ = true;
        attempt(go_on);
        may_end_run_ = false;
    };
    close_menus();
    run()->hold();
    // The harmless answer comes first, as he may be pressing jump just as this opens.
    editor::ask(*this, "END THIS GAME?", "THE GAME THAT YOU ARE PLAYING COUNTS FOR SCORES. THIS WOULD END IT.",
                {{"KEEP PLAYING", "", [this] { close_menus(); }}, {"END IT", "", agree}}, "");
    if (depth_ == 0) sweep();
}

void Shell::play(RunPlan plan) {
    const bool ends_hidden_run = replaces_runs(plan.purpose) && std::ranges::any_of(runs_on_top(), [&](RunPage* page) {
                                     return page != run() && page->is_at_stake();
                                 });
    if (ends_hidden_run && !may_end_run_) return ask_to_end_run([this, plan] { start(plan); });
    start(std::move(plan));
}

void Shell::start(RunPlan plan) {
    const bool replaces = replaces_runs(plan.purpose);
    const std::vector<RunPage*> replaced = runs_on_top();
    // Only one run at a time can count, and one may be waiting under the editor.
    const bool another_counts = std::ranges::any_of(pages_, [&](const auto& page) {
        return open_run(page) && open_run(page)->game().counts() && std::ranges::count(replaced, page.get()) == 0;
    });
    if (another_counts && replaces) plan.purpose = RunPlan::Purpose::Practice;
    ProgressKeeper* const keeper = replaces && !another_counts ? profile_.keeper() : nullptr;
    if (!plan.pack) plan.pack = pack_;
    if (!transcript_ && (plan.files.record_to || plan.files.digest_to)) transcript_.emplace(plan.files);
    if (keeper != nullptr) keeper->prepare_run();
    auto page = std::make_unique<RunPage>(*this, plan);
    if (keeper != nullptr) keeper->begin_run();
    close_menus();
    while (run() != nullptr && (replaces || run()->purpose() == plan.purpose)) close_run();
    open(std::move(page));
    if (!plan.greeting.empty()) say(plan.greeting);
    if (depth_ == 0) sweep();
}

bool Shell::open_file(const std::filesystem::path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (ending != ".lvl" && ending != ".txt") return false;
    attempt([&] {
        if (top().take_file(file)) return;
        if (top().is_menu() && run() == nullptr) return say("CLOSE THIS MENU, AND THEN DROP THE FILE AGAIN");
        if (ending == ".txt") return watch_replay(*this, file);
        // A run that counts is not thrown away for a level.
        const bool keeps_page = run() == nullptr || has_run_at_stake() || run()->purpose() == RunPlan::Purpose::Trial;
        play_custom_level(*this, file, keeps_page ? RunPlan::Purpose::Trial : RunPlan::Purpose::Practice);
    });
    return true;
}

void Shell::quit() {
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

const std::filesystem::path& Shell::data_folder() const {
    if (!data_) throw BadInput(no_data_folder);
    return *data_;
}

void Shell::change_options(const std::function<void(Save&)>& change) {
    attempt([&] { profile_.change_options(change); });
    sounds_.set_volumes(profile_.save().settings);
}

void Shell::switch_full_screen() {
    host_->set_full_screen(!host_->is_full_screen());
    change_options([&](Save& save) { save.settings.full_screen = host_->is_full_screen(); });
}

}  // namespace whipcrack
