// The shell in a web page.
#pragma once

#include <fmt/format.h>

#include <deque>
#include <set>

#include "shell/run/shell.hpp"

namespace whipcrack {

/// page/store.ts makes it last.
inline constexpr const char* stored_folder = "/data";

/// It never calls the page: the page collects its requests after each event and tick.
class Browser : public Host {
public:
    [[nodiscard]] bool is_full_screen() const override { return full_screen; }
    void set_full_screen(bool wanted) override {
        full_screen = wanted;
        requests.emplace_back(wanted ? "full-screen on" : "full-screen off");
    }
    [[nodiscard]] bool has_window() const override { return false; }

    [[nodiscard]] bool has_touch_screen() const override { return touch_screen; }
    [[nodiscard]] double pixel_size() const override { return css_pixels; }
    [[nodiscard]] bool keeps(const std::filesystem::path& file) const override {
        return has_storage && file.generic_string().starts_with(std::string(stored_folder) + '/');
    }
    bool pick_original() override {
        requests.emplace_back("pick ");
        return true;
    }

    /// The page tells the player itself if nobody answers.
    bool tell_livesplit(std::string_view lines) override {
        requests.push_back("livesplit " + std::string(lines));
        return true;
    }

    /// A page cannot read the clipboard at once. Unless it knows what is there, the text follows as a Paste.
    std::string clipboard() override {
        if (copied) return *copied;
        requests.emplace_back("paste ");
        throw BadInput("asking the browser for the clipboard");
    }
    void set_clipboard(const std::string& text) override {
        copied = text;
        requests.push_back("copy " + text);
    }
    void offer(const std::filesystem::path& file) override { requests.push_back("offer " + file.string()); }

    /// page/claims.ts passes them between tabs.
    [[nodiscard]] Claim claim(const std::filesystem::path& file) override {
        const auto path = std::make_shared<std::string>(file.string());
        std::erase_if(own_claims, [](const auto& old) { return old.expired(); });
        own_claims.push_back(path);
        return path;
    }
    [[nodiscard]] bool is_claimed(const std::filesystem::path& file) const override {
        return claims_of_all_tabs.contains(file.string());
    }
    [[nodiscard]] std::string own_suffix() const override { return tab_suffix; }

    std::string tab_suffix = fmt::format("-{:04x}", new_seed() & 0xFFFF);
    std::vector<std::weak_ptr<std::string>> own_claims;
    std::set<std::string> claims_of_all_tabs;
    bool full_screen = false;
    bool touch_screen = false;
    bool has_storage = false;
    double css_pixels = 1;
    std::optional<std::string> copied;  ///< By the shell, since the page last lost the focus.
    std::deque<std::string> requests;   ///< Each is a verb, a space and the rest.
};

Browser& browser();
/// `web_boot` makes it.
Shell& web_shell();

/// The run on top. Null under a menu too.
RunPage* run_on_top();
/// Those of a new player in a browser, whose window is seldom near a whole number of screens.
inline Preferences page_preferences() { return {.whole_pixels = false}; }

/// Names the pack that the next `web_dub` is for.
void await_sounds(std::shared_ptr<const Pack> silent);

}  // namespace whipcrack
