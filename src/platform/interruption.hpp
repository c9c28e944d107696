// Ctrl+C, and the other polite ways to end a program.
#pragma once

#include <stdexcept>

namespace whipcrack::platform {

/// While any of these exists, an interruption waits. It takes effect as the last one goes.
class InterruptionDelay {
public:
    InterruptionDelay();
    InterruptionDelay(const InterruptionDelay&) = delete;
    InterruptionDelay& operator=(const InterruptionDelay&) = delete;
    ~InterruptionDelay();
};

bool is_interrupted();

/// Long work under a delay calls this often, so that it unwinds and cleans up.
inline void stop_if_interrupted() {
    if (is_interrupted()) throw std::runtime_error("interrupted");
}

}  // namespace whipcrack::platform
