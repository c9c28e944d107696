#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace whipcrack {

/// A file that cannot be used. The message reads `FILE:LINE:COLUMN: CAUSE`, less whatever is not known.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const std::string& message) : std::runtime_error(message) {}

    BadInput(std::string_view file, std::string_view cause) : BadInput(std::string(file) + ": " + std::string(cause)) {}

    /// Lines and columns count from 1.
    BadInput(std::string_view file, int line, std::string_view cause)
        : BadInput(std::string(file) + ":" + std::to_string(line), cause) {}

    BadInput(std::string_view file, int line, int column, std::string_view cause)
        : BadInput(std::string(file) + ":" + std::to_string(line), column, cause) {}
};

}  // namespace whipcrack
