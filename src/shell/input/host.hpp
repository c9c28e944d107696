// What the shell asks of the platform. A front end overrides what it can do.
#pragma once

#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "base/bad_input.hpp"
#include "shell/input/key_layout.hpp"

namespace whipcrack {

struct Place {
    std::string name;
    std::filesystem::path folder;
};

class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual bool is_full_screen() const { return false; }
    virtual void set_full_screen(bool /*wanted*/) {}
    /// The window's size, in screens.
    virtual void set_scale(int /*scale*/) {}
    /// False where there is no window of its own to size or close.
    [[nodiscard]] virtual bool has_window() const { return true; }

    /// A front end teaches it what the player's keys type.
    KeyLayout& layout() { return layout_; }
    [[nodiscard]] const KeyLayout& layout() const { return layout_; }
    /// Whether hints are for a finger before anything has been pressed.
    [[nodiscard]] virtual bool has_touch_screen() const { return false; }
    /// How many CSS pixels, or points, a pixel of the 320x240 screen covers.
    [[nodiscard]] virtual double pixel_size() const { return 1; }

    /// Opens the platform's own picker for the original, and imports what is picked. False if it has none.
    virtual bool pick_original() { return false; }
    /// Or else the shell's own chooser starts from these: Downloads first, and the drives last.
    [[nodiscard]] virtual std::vector<Place> places() const { return {}; }
    [[nodiscard]] virtual std::optional<std::filesystem::path> program_folder() const { return std::nullopt; }
    /// Makes it the shell's pack, and returns what to tell the player. Throws BadInput.
    virtual std::string import_original(const std::filesystem::path& source) {
        throw BadInput(source.string(), "this build cannot import");
    }

    /// Sends some lines to LiveSplit's server on this computer. Says whether it is there.
    virtual bool tell_livesplit(std::string_view /*lines*/) { return false; }

    virtual std::string clipboard() { return {}; }
    virtual void set_clipboard(const std::string& /*text*/) {}

    /// The user asked for this file, which is now written.
    virtual void offer(const std::filesystem::path& /*file*/) {}
    /// Whether a file written there will still be there at the next start.
    [[nodiscard]] virtual bool keeps(const std::filesystem::path& /*file*/) const { return true; }

    /// It lasts while it is held, and ends if the program dies.
    using Claim = std::shared_ptr<void>;
    /// Shows the game's other windows that this one is using a file, until that is replaced. Null if it cannot.
    [[nodiscard]] virtual Claim claim(const std::filesystem::path& file);
    [[nodiscard]] virtual bool is_claimed(const std::filesystem::path& file) const;

    /// For the name of a file that it goes on writing, where another window's file of that name might not show in time.
    [[nodiscard]] virtual std::string own_suffix() const { return {}; }

    [[nodiscard]] virtual std::time_t now() const { return std::time(nullptr); }
    virtual std::int32_t new_seed() { return static_cast<std::int32_t>(std::random_device{}() >> 1U); }

private:
    KeyLayout layout_;
};

}  // namespace whipcrack
