// What the user should know, on standard error. A window shows warnings too, as it may have no terminal.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

namespace whipcrack {

/// Tells the user of something that does not stop the program.
void warn(std::string_view text);
/// The same, for what the caller puts on the screen itself, or need not be there.
void print_warning(std::string_view text);
/// The oldest warning that no window has shown yet.
std::optional<std::string> take_unseen_warning();

/// Tells the user of something that is no trouble.
void inform(std::string_view text);

}  // namespace whipcrack
