#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace whipcrack {

struct SizeLimit {
    std::string_view what;  ///< Such as "a replay".
    std::size_t mebibytes = 0;

    constexpr std::size_t bytes() const { return mebibytes << 20U; }
    /// Why something larger is refused.
    std::string complaint() const {
        return "too large: the limit for " + std::string(what) + " is " + std::to_string(mebibytes) + " MiB";
    }
};

}  // namespace whipcrack
