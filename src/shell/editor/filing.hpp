// Levels going in and out of the editor, by file or clipboard. All that would drop changes asks first.
#pragma once

#include <span>

#include "shell/editor/bench.hpp"

namespace whipcrack::editor {

using Sequel = std::function<void()>;

/// Calls `go_on` at once if there are no changes, or else once the user has saved them or agreed to drop them.
void settle_changes(Bench& bench, const Sequel& go_on);

/// `then` is called only if the level does get saved.
void save_level(Bench& bench, const Sequel& then = {});
/// Asks for a name in that folder.
void save_level_in(Bench& bench, const std::filesystem::path& folder, const Sequel& then = {});
void save_level_as(Bench& bench);
/// The folder of the level's file, if that is not the data folder's `levels`.
std::optional<std::filesystem::path> foreign_folder(const Bench& bench);

void new_level(Bench& bench);
void open_level(Bench& bench, const std::filesystem::path& file);
void open_level_list(Bench& bench);
/// The first few, as a level may have one for every row.
void show_warnings(Bench& bench, std::span<const std::string> warnings);
/// Shows a new level's warnings, and offers what a crash left of it. With no file, it offers all that any crash left.
void greet_level(Bench& bench, const std::vector<std::string>& warnings);
void leave_editor(Bench& bench);

void copy_level(Bench& bench);
/// With no selection, this copies the level.
void copy_selection(Bench& bench);
void cut_selection(Bench& bench);
/// The clipboard's `text` is tiles to take up, or a level to replace this one. With none, it takes up the last tiles.
void paste(Bench& bench, std::string_view text);

}  // namespace whipcrack::editor
