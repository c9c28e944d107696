#include "shell/input/host.hpp"

#include <system_error>

#include "platform/file_lock.hpp"

namespace whipcrack {

Host::Claim Host::claim(const std::filesystem::path& file) try {
    const auto lock = std::make_shared<platform::FileLock>(file);
    // Another window holds it for a moment when it asks whether it is claimed.
    return lock->try_lock_for(std::chrono::milliseconds(20)) ? lock : nullptr;
} catch (const std::system_error&) {
    return nullptr;
}

bool Host::is_claimed(const std::filesystem::path& file) const try {
    return !platform::FileLock(file).try_lock();
} catch (const std::system_error&) {
    return false;
}

}  // namespace whipcrack
