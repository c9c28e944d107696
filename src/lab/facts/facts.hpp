#pragma once

#include <string>

#include "content/pack.hpp"

namespace whipcrack {

/// The game's numbers as one JSON object: see `whipcrack facts` in docs/commands.md.
std::string facts_as_json(const Pack& pack);

}  // namespace whipcrack
