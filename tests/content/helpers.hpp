#pragma once

#include <string>

#include "base/bad_input.hpp"

namespace whipcrack {

/// The message of the BadInput that `action` throws.
template <typename Action>
std::string complaint_of(Action action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "no complaint";
}

}  // namespace whipcrack
