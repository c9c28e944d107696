// One of the things that can fill the window: a run, a menu, the editor. The shell keeps them in a pile.
#pragma once

#include <filesystem>

#include "content/pack.hpp"
#include "shell/input/event.hpp"

namespace whipcrack {

class Page {
public:
    virtual ~Page() = default;

    /// Only the top page gets events and ticks. It gets FocusLost as another covers it.
    virtual void handle(const Event& event) = 0;
    /// Thirty times a second.
    virtual void tick() {}
    /// Makes `picture` 320x240 or 640x480. `between` says how far off the next tick is, from 0 to 1.
    virtual void draw(Picture& picture, double between) = 0;

    /// A menu draws on the 320x240 picture of the page below, and goes when a run starts.
    [[nodiscard]] virtual bool is_menu() const { return false; }
    [[nodiscard]] virtual bool takes_text() const { return false; }
    /// Even those for full screen and screenshots.
    [[nodiscard]] virtual bool takes_every_key() const { return false; }
    /// Whether it took a file that was dropped on it.
    virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }
    /// Whether closing it would lose something that no file has.
    [[nodiscard]] virtual bool has_unsaved_work() const { return false; }
    /// The program is to end. A page that says no asks the user, and calls `Shell::quit` again.
    virtual bool may_quit() { return true; }
    /// The program ends now.
    virtual void finish() {}

    void close() { closed_ = true; }
    [[nodiscard]] bool is_closed() const { return closed_; }

private:
    bool closed_ = false;
};

}  // namespace whipcrack
