// Undoes what forums, chat and mail do to a text. Every line keeps its number, for the sake of messages.
#pragma once

#include <string>
#include <string_view>

#include "base/bad_input.hpp"

namespace whipcrack {

struct Unwrapped {
    std::string text;    ///< With LF line ends, and the lines of the wrapping left blank.
    std::string around;  ///< What the post or mail said besides.
};

/// Takes a text out of a Markdown fence, [code] or <pre> tags, or a mail's `>` quotation, and drops a mail's signature.
/// Throws BadInput with `name` if there are several such blocks.
Unwrapped unwrapped(std::string_view text, std::string_view name);

/// Gives ASCII for curly quotes, dashes, ellipses, odd spaces and HTML's escapes, in UTF-8 or Windows-1252.
std::string straightened(std::string_view text);

/// Calls `read` with the text as it is, then unwrapped, then straightened too, until it throws no BadInput. So a text
/// that is right as it stands may hold a fence or a curly quote.
template <class Read>
auto read_pasted(std::string_view text, std::string_view name, Read read) {
    try {
        return read(text);
    } catch (const BadInput&) {
        const std::string inside = unwrapped(text, name).text;
        try {
            return read(inside);
        } catch (const BadInput&) {
            return read(straightened(inside));
        }
    }
}

}  // namespace whipcrack
