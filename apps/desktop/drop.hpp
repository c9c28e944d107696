// What happens when a file is dropped on the window.
#pragma once

#include <functional>
#include <string>

#include "shell/notice.hpp"

namespace whipcrack {

/// Imports the file, and returns what to tell the user. Throws BadInput.
using Importer = std::function<std::string(const std::string& file, const Progress&)>;

class Window;

/// Shows the import's progress, and then how it went until a key is pressed.
void import_dropped(const std::string& file, const Importer& importer, const Pack& pack, Window& window);

}  // namespace whipcrack
