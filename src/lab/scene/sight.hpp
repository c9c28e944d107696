// What a scene's conditions look at, and what they find.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "engine/math/real.hpp"

namespace whipcrack {

struct World;

/// Nothing, if what was asked about is not there. Truth is the number 1 or 0.
using Value = std::variant<std::monostate, double, std::string>;

struct Sight {
    const World* world = nullptr;
    Point origin;                 ///< Positions count from here.
    std::vector<Value> memories;  ///< Of earlier frames: see expression.hpp.
};

using Term = std::function<Value(const Sight&)>;

bool is_true(const Value& value);
std::string text_of(const Value& value);

}  // namespace whipcrack
