#pragma once

#include <functional>
#include <string_view>

namespace whipcrack {

/// Hears of each step of some long work as it begins.
using Progress = std::function<void(std::string_view step)>;

}  // namespace whipcrack
