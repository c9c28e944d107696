// Copies of unsaved work in the data folder, which outlast a crash. See docs/editor.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "formats/level/level.hpp"

namespace whipcrack {
class Shell;
}

namespace whipcrack::editor {

/// Where a level is saved, and what was last seen there.
struct Home {
    std::optional<std::filesystem::path> file;  ///< Absolute. A new level has none.
    std::uint64_t hash = 0;                     ///< Of the file's bytes, or 0 if there was no file.

    [[nodiscard]] std::string name() const { return file ? file->stem().string() : "untitled"; }
};

/// What an editor left behind.
struct Leftover {
    std::filesystem::path copy;
    Home home;
    CustomLevel level;
    std::string problem;  ///< Why it cannot be read, if it cannot.
};

std::string format_recovery(const Shell& shell, const Home& home, const CustomLevel& level);
/// Throws BadInput.
Leftover read_recovery(const Shell& shell, const std::filesystem::path& copy);

/// Each stretch of unsaved work has a file of its own, so that none replaces another's.
class Recovery {
public:
    explicit Recovery(Shell& shell);

    /// Writes the copy within half a second, even while a menu or a test run is on top, and again if it goes missing.
    void keep(const Home& home, const CustomLevel& level);
    /// Removes `copy` once this has written its own, or is dropped.
    void take_over(const std::filesystem::path& copy);
    void drop();

    /// Those of editors that are gone, the newest first.
    [[nodiscard]] std::vector<Leftover> leftovers() const;

private:
    struct State;
    Shell* shell_;
    std::shared_ptr<State> state_;
};

}  // namespace whipcrack::editor
