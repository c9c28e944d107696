#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/posix/errors.hpp"

namespace whipcrack::platform {

FileLock::FileLock(const std::filesystem::path& path) : handle_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (handle_ < 0) fail();
}

FileLock::~FileLock() { close(static_cast<int>(handle_)); }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what this holds
bool FileLock::try_lock() { return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

}  // namespace whipcrack::platform
