// The level in the editor: its history, its file, and the copy that is kept of it while it is unsaved.
#pragma once

#include <deque>
#include <functional>

#include "shell/editor/grid.hpp"
#include "shell/editor/recovery.hpp"

namespace whipcrack::editor {

struct LevelFile {
    Home home;
    CustomLevel level = blank_level();
    std::vector<std::string> warnings;
};

/// A `.lvl` that does not exist gives a blank level to save there. Any other file gives a level with no home, so that
/// it is never written over. Throws BadInput.
LevelFile read_level_file(const std::filesystem::path& file);

class Document {
public:
    Document(Shell& shell, LevelFile start);

    [[nodiscard]] const CustomLevel& level() const { return level_; }
    [[nodiscard]] const Home& home() const { return home_; }
    [[nodiscard]] bool is_changed() const { return level_ != saved_; }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

    /// Changes in a row that have the same `stroke`, other than 0, are undone as one.
    void change(const std::function<void(CustomLevel&)>& apply, int stroke = 0);
    int new_stroke() { return ++strokes_; }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Drops any changes.
    void replace(LevelFile next);
    /// Drops any changes. Undo then leads to what is in the level's file.
    void recover(const Leftover& leftover);
    void drop_changes() { recovery_.drop(); }
    [[nodiscard]] std::vector<Leftover> leftovers() const { return recovery_.leftovers(); }

    /// Whether saving there would destroy something that did not come from here.
    [[nodiscard]] bool would_overwrite(const std::filesystem::path& file) const;
    /// Throws BadInput, and then all is as it was.
    void save_to(const std::filesystem::path& file);

private:
    void travel(std::deque<CustomLevel>& from, std::deque<CustomLevel>& to);
    void update_recovery();

    CustomLevel level_;
    CustomLevel saved_;
    Home home_;
    std::deque<CustomLevel> past_;
    std::deque<CustomLevel> future_;
    int strokes_ = 0;
    int last_stroke_ = 0;
    Recovery recovery_;
};

}  // namespace whipcrack::editor
