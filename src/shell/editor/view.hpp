#pragma once

#include "content/pack.hpp"
#include "game/world/setup.hpp"
#include "shell/editor/bench.hpp"

namespace whipcrack::editor {

/// `pointer` is in the page's pixels, and is nothing while keys or a pad are in use.
void draw_bench(const Bench& bench, std::optional<Position> pointer, Picture& picture);

}  // namespace whipcrack::editor
