#pragma once

#include <string>

namespace whipcrack {

/// Waits until the user has read it. It does nothing with no display.
void show_error_box(const std::string& text);

}  // namespace whipcrack
