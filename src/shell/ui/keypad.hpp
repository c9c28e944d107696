#pragma once

#include <cstdint>
#include <functional>

namespace whipcrack {

class PagePile;

/// Asks for a seed, which can be typed, pasted, or picked out on the screen.
void ask_for_seed(PagePile& pile, std::function<void(std::int32_t)> take);

}  // namespace whipcrack
