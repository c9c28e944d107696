// What a scene's conditions look at, and what they find.
#pragma once

#include <functional>
#include <optional>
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

/// What a term can give, as far as is known before it is read.
struct Nature {
    bool is_text = false;
    /// For text that is one of a list: how the game spells a word, or nothing if it is not on the list.
    std::function<std::optional<std::string_view>(std::string_view)> spelling;
};

struct Reading {
    Term term;
    Nature nature;
};

bool is_true(const Value& value);
std::string text_of(const Value& value);

}  // namespace whipcrack
