// Questions, and the typing of a line of text.
#pragma once

#include "shell/ui/menu.hpp"

namespace whipcrack {

/// A few answers, with `text` below them. `last_label` is the one that does nothing.
void ask(PagePile& pile, std::string title, std::string text, Rows answers, std::string last_label = "CANCEL");

struct TextRequest {
    std::string title;
    std::string about;
    std::string text;         ///< To start with.
    std::size_t longest;      ///< In letters.
    bool in_capitals = true;  ///< For a to z, of which the original's font has no others.
};

/// The text is typed, pasted, or picked out on the screen. `take` gets it trimmed, in UTF-8. The request stays open if
/// that throws BadInput or gives false.
void ask_for_text(PagePile& pile, TextRequest request, std::function<bool(const std::string&)> take);

}  // namespace whipcrack
