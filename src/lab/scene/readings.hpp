// The terms of a condition that read the world.
#pragma once

#include "lab/scene/tokens.hpp"

namespace whipcrack {

/// Reads the term that starts with `name`, which has been taken. `argument` reads a sum.
Reading parse_reading(std::string_view name, Tokens& tokens, const std::function<Term()>& argument);

}  // namespace whipcrack
