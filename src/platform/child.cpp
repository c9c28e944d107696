#include "platform/child.hpp"

#include <chrono>
#include <thread>

#include "platform/interruption.hpp"

namespace whipcrack::platform {

int Child::wait() {
    end_input();
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        const std::optional<int> ended = status();
        stop_if_interrupted();
        if (ended) return *ended;
    }
}

}  // namespace whipcrack::platform
