// The level editor.
#pragma once

#include <filesystem>
#include <optional>

namespace whipcrack {

class Shell;

/// Opens it on that level, which need not exist yet, or else on a new one. Throws BadInput.
void open_editor(Shell& shell, const std::optional<std::filesystem::path>& file = {});

}  // namespace whipcrack
