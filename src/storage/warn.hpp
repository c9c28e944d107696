#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <string_view>

namespace whipcrack {

/// Tells the user of something that does not stop the program.
inline void warn(std::string_view text) {
    static_cast<void>(std::fputs(fmt::format("whipcrack: warning: {}\n", text).c_str(), stderr));
}

/// Tells the user of something that is no trouble.
inline void inform(std::string_view text) {
    static_cast<void>(std::fputs(fmt::format("whipcrack: {}\n", text).c_str(), stderr));
}

}  // namespace whipcrack
