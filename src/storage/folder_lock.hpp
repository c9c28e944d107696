#pragma once

#include <filesystem>

#include "platform/file_lock.hpp"

namespace whipcrack {

/// Makes the folder and has it to itself. Throws BadInput if it cannot.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    platform::FileLock lock_;
};

}  // namespace whipcrack
