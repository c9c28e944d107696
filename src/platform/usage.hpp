// What the program has used of the machine.
#pragma once

#include <cstddef>

namespace whipcrack::platform {

/// A clock that runs only while this thread does. Windows counts that too coarsely, so there it is the wall clock.
double thread_seconds();

std::size_t peak_memory_bytes();

}  // namespace whipcrack::platform
