// The shell in a web page.
#pragma once

#include <deque>

#include "shell/shell.hpp"

namespace whipcrack {

/// It never calls the page: the page collects its requests after each event and tick.
class Browser : public Host {
public:
    [[nodiscard]] bool is_full_screen() const override { return full_screen; }
    void set_full_screen(bool wanted) override {
        full_screen = wanted;
        requests.emplace_back(wanted ? "full-screen on" : "full-screen off");
    }
    [[nodiscard]] bool has_window() const override { return false; }

    /// A page cannot read the clipboard at once, so the text follows as a Paste.
    std::string clipboard() override {
        requests.emplace_back("paste ");
        return {};
    }
    void set_clipboard(const std::string& text) override { requests.push_back("copy " + text); }
    void offer(const std::filesystem::path& file) override { requests.push_back("offer " + file.string()); }

    bool full_screen = false;
    std::deque<std::string> requests;  ///< Each is a verb, a space and the rest.
};

Browser& browser();
/// `web_boot` makes it.
Shell& web_shell();

}  // namespace whipcrack
