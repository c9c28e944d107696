// Importing the original from inside the game. The host does the work.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace whipcrack {

class Shell;

/// For a first start. It does nothing once the player has declined, or has any pack but the built-in one.
void offer_import(Shell& shell);
void open_import_menu(Shell& shell);
/// For when something has been imported.
void withdraw_offer(Shell& shell);

/// Shows the outcome, and offers the keys and statistics that lie beside what was imported.
void report_import(Shell& shell, const std::filesystem::path& source, std::string outcome);
/// Imports the executable, its folder or its zip, and reports that.
void import_from(Shell& shell, const std::filesystem::path& source);

/// The original's executable or zip, in the program's folder or next to that.
std::optional<std::filesystem::path> find_original_near(const std::filesystem::path& program_folder);

}  // namespace whipcrack
