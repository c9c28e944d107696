// Windows cannot lock a folder, and its locks on a file bar reading. So the claim is an object named after the path,
// which lasts while a handle to it does.
#include "platform/file_lock.hpp"

#include "platform/file.hpp"
#include "platform/windows/api.hpp"

namespace whipcrack::platform {

FileLock::FileLock(const std::filesystem::path& path) : path_(real_path(path)) {
    if (GetFileAttributesW(path_.c_str()) == INVALID_FILE_ATTRIBUTES) fail();
}

FileLock::~FileLock() {
    if (handle_ != 0) CloseHandle(as_handle(handle_));
}

bool FileLock::try_lock() {
    if (handle_ != 0) return true;
    const std::wstring name = L"Global\\whipcrack-" + std::to_wstring(std::hash<std::wstring>{}(path_.native()));
    SetLastError(ERROR_SUCCESS);
    Handle claim(CreateMutexW(nullptr, FALSE, name.c_str()));
    // Access is denied to another user's.
    if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED) return false;
    handle_ = as_number(std::move(claim));
    return true;
}

}  // namespace whipcrack::platform
