// Packs that are loaded once for a whole program of tests.
#pragma once

#include "content/pack.hpp"

namespace whipcrack {

/// These two have no pictures or sounds. The original's is null if there is no ../shared.
const Pack& builtin_rules();
const Pack* original_rules();

/// The built-in pack without its sounds.
const Pack& silent_pack();

}  // namespace whipcrack
