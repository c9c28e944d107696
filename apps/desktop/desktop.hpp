// The shell in a window. This folder is the only one that sees SDL.
#pragma once

#include "base/progress.hpp"
#include "desktop/gamepads.hpp"
#include "desktop/window.hpp"
#include "platform/local_line.hpp"
#include "shell/run/shell.hpp"
#include "shell/ui/notice.hpp"

namespace whipcrack {

/// Imports the file, and returns what to tell the user. Throws BadInput.
using Importer = std::function<std::string(const std::string& file, const Progress&)>;

class Desktop : public Host {
public:
    /// Returns when the shell is over. Throws BadInput if there is no display.
    void run(Shell& shell, bool full_screen, const Importer& importer);

    [[nodiscard]] bool is_full_screen() const override { return window_ != nullptr && window_->is_full_screen(); }
    void set_full_screen(bool wanted) override;
    void set_scale(int scale) override { window_->set_scale(scale); }
    bool tell_livesplit(std::string_view lines) override { return livesplit_.send(lines); }
    std::string clipboard() override;
    void set_clipboard(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
    [[nodiscard]] std::vector<Place> places() const override;
    [[nodiscard]] std::optional<std::filesystem::path> program_folder() const override;
    std::string import_original(const std::filesystem::path& source) override;

private:
    void handle(const SDL_Event& event, Shell& shell);
    void press(const SDL_KeyboardEvent& key, Shell& shell);
    [[nodiscard]] Event at_pointer(Event::Type type, int x, int y) const;

    static constexpr std::uint16_t livesplit_port = 16834;

    platform::LocalLine livesplit_{livesplit_port};
    SDL_Point pointer_{};
    // While it runs.
    Window* window_ = nullptr;
    Shell* shell_ = nullptr;
    Importer importer_;
};

}  // namespace whipcrack
