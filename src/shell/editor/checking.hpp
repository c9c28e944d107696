// Asking whether a level works.
#pragma once

#include "shell/editor/bench.hpp"

namespace whipcrack::editor {

/// Searches for some seconds for a way from the entrance to an exit, and shows it.
void show_way_out(Bench& bench);

/// The saved levels that a door of this one can lead to, as its label would name them.
std::vector<std::string> levels_in_reach(const Bench& bench);

/// The first level that an exit leads to and that is not saved beside this one. Empty if there is none.
std::string first_missing_target(const Bench& bench);

}  // namespace whipcrack::editor
