#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace whipcrack::platform {

/// A claim on a file or folder that exists, which shuts out only other FileLocks, in this program or another. It ends
/// with this object, or when the program dies. Where the file system has no locks, every claim succeeds.
class FileLock {
public:
    /// Claims nothing yet. Throws std::system_error.
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    bool try_lock();
    bool try_lock_for(std::chrono::milliseconds patience);

private:
    std::filesystem::path path_;  ///< Only Windows needs it.
    std::intptr_t handle_ = 0;
};

}  // namespace whipcrack::platform
