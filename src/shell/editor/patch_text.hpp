// Copied tiles as text, which is how they reach another window. See docs/editor.md.
#pragma once

#include <string_view>

#include "shell/editor/grid.hpp"

namespace whipcrack::editor {

std::string format_patch(const Patch& patch);

/// Nothing if the text does not claim to be copied tiles. Throws BadInput with `name`, the line and the cause.
std::optional<Patch> parse_patch(std::string_view bytes, std::string_view name);

}  // namespace whipcrack::editor
