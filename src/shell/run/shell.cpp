#include "shell/run/shell.hpp"

#include <algorithm>

#include "formats/text/text.hpp"
#include "game/world/world.hpp"
#include "shell/run/capture.hpp"
#include "shell/run/run_page.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/dialogs.hpp"

namespace whipcrack {

namespace {

bool replaces_runs(RunPlan::Purpose purpose) {
    return purpose == RunPlan::Purpose::Earnest || purpose == RunPlan::Purpose::Practice;
}

const RunPage* open_run(const std::unique_ptr<Page>& page) {
    return page->is_closed() ? nullptr : dynamic_cast<const RunPage*>(page.get());
}

}  // namespace

void Shell::handle(const Event& given) {
    if (is_over()) return;
    const bool at_level_menu = !top().is_menu() && run() != nullptr && run()->tape().world().screens.menu.open;
    const Event event = take(given, takes_text() || at_level_menu);
    const bool pad_is_on = profile().save().settings.gamepad_on;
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
        save_screenshot(*this, draw_pages(1));
    });
}

void Shell::look_back() {
    const RunPage* const page = run();
    if (page == nullptr || page->purpose() != RunPlan::Purpose::Earnest) return;
    attempt(
        [&] { sitting_.levels_changed |= !std::ranges::includes(page->tape().replay().files, folder_levels(*this)); });
}

void Shell::look_away() {
    const RunPage* const page = run();
    const bool is_playing = page != nullptr && !page->game().is_watching();
    if (is_playing && (page->tape().world().in_level() || page->tape().world().in_challenge())) hold();
    else handle({.type = Event::Type::FocusLost});
}

RunPage* Shell::run() const { return dynamic_cast<RunPage*>(top_under_menus()); }

void Shell::close_run() {
    close_menus();
    if (RunPage* const page = run()) page->close();
}

std::vector<RunPage*> Shell::runs_on_top() const {
    std::vector<RunPage*> runs;
    for (std::size_t index = pages().size(); index-- > 0;) {
        if (pages()[index]->is_menu() || pages()[index]->is_closed()) continue;
        auto* const page = dynamic_cast<RunPage*>(pages()[index].get());
        if (page == nullptr) break;
        runs.push_back(page);
    }
    return runs;
}

void Shell::hold() {
    handle({.type = Event::Type::FocusLost});
    if (RunPage* const page = run()) page->hold();
    profile().flush();
}

bool Shell::has_run_at_stake() const {
    return std::ranges::any_of(pages(),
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
    ask(*this, "END THIS GAME?", "THE GAME THAT YOU ARE PLAYING COUNTS FOR SCORES. THIS WOULD END IT.",
        {{"KEEP PLAYING", "", [this] { close_menus(); }}, {"END IT", "", agree}}, "");
    sweep();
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
    const bool another_counts = std::ranges::any_of(pages(), [&](const auto& page) {
        return open_run(page) && open_run(page)->game().counts() && std::ranges::count(replaced, page.get()) == 0;
    });
    if (another_counts && replaces) plan.purpose = RunPlan::Purpose::Practice;
    ProgressKeeper* const keeper = replaces && !another_counts ? profile().keeper() : nullptr;
    if (!plan.pack) plan.pack = shared_pack();
    if (!transcript_ && (plan.files.record_to || plan.files.digest_to)) transcript_.emplace(plan.files);
    if (keeper != nullptr) keeper->prepare_run();
    auto page = std::make_unique<RunPage>(*this, plan);
    if (keeper != nullptr) keeper->begin_run();
    close_menus();
    while (run() != nullptr && (replaces || run()->purpose() == plan.purpose)) close_run();
    open(std::move(page));
    if (!plan.greeting.empty()) say(plan.greeting);
    sweep();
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

}  // namespace whipcrack
