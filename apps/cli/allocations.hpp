// A program that links this has its allocator replaced by one that counts.
#pragma once

#include <cstddef>

namespace whipcrack {

struct Allocations {
    std::size_t count = 0;
    std::size_t bytes = 0;
};

/// All that the calling thread has asked of `new` so far.
Allocations allocations();

}  // namespace whipcrack
