#include "platform/file_lock.hpp"

#include <thread>

namespace whipcrack::platform {

bool FileLock::try_lock_for(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!try_lock()) {
        if (std::chrono::steady_clock::now() >= deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

}  // namespace whipcrack::platform
