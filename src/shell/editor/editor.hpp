// The level editor.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "storage/level_chain.hpp"

namespace whipcrack {

class Shell;

/// Opens it on that level, which need not exist yet, or else on a new one. Throws BadInput.
void open_editor(Shell& shell, const std::optional<std::filesystem::path>& file = {});

/// The open level as it is now, and then all that it leads to. Empty unless the editor is on top, under any menus.
/// Throws BadInput if one of them is broken.
std::vector<NamedLevel> edited_levels(const Shell& shell);

}  // namespace whipcrack
