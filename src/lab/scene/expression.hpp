// A scene's conditions. See docs/scenes.md.
#pragma once

#include <stdexcept>
#include <string_view>

#include "lab/scene/sight.hpp"

namespace whipcrack {

/// A term with `@frame`. Whoever plays the scene works it out on that frame, into the Sight's memory of that index.
struct Memory {
    int frame = 0;
    Term term;
};
using Memories = std::vector<Memory>;

struct Expression {
    std::string text;
    Term whole;
    Term subject;                                        ///< The left side of its first comparison, or else the whole.
    std::vector<std::pair<std::string, Term>> readings;  ///< Each thing that it reads of the world, for reports.
};

class BadExpression : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws BadExpression.
Expression parse_expression(std::string_view text, Memories& memories);

/// Call on each frame, before any expression is worked out.
void remember(const Memories& memories, int frame, Sight& sight);

}  // namespace whipcrack
