#include "platform/file.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>
#include <vector>

#include "platform/windows/api.hpp"

namespace whipcrack::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_at_once = std::size_t{1} << 24U;
constexpr DWORD any_attribute = ~DWORD{0};

bool has_attribute(const fs::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Another copy of the game, a virus scanner or an indexer may have a file open for a moment, and that bars others.
template <class Attempt>
void patiently(ULONGLONG milliseconds_if_denied, Attempt attempt) {
    for (const ULONGLONG start = GetTickCount64(); !attempt(); Sleep(2)) {
        const DWORD error = GetLastError();
        const ULONGLONG patience = error == ERROR_SHARING_VIOLATION ? 3000
                                   : error == ERROR_ACCESS_DENIED   ? milliseconds_if_denied
                                                                    : 0;
        if (GetTickCount64() - start >= patience) fail(error);
    }
}

/// Some versions of Windows would open a device for such a name, and others make a file that Explorer cannot remove.
void refuse_reserved(const fs::path& path) {
    if (is_reserved_name(to_utf8(path.filename().native()))) fail(ERROR_INVALID_NAME);
}

Handle open_file(const fs::path& path, File::Mode mode) {
    if (!is_stream(path)) refuse_reserved(path);
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY))
        throw std::system_error(make_error_code(std::errc::is_a_directory));
    Handle file;
    patiently(100, [&] {
        file =
            owned(CreateFileW(path.c_str(), mode == File::Mode::Read ? GENERIC_READ : GENERIC_WRITE, share_all, nullptr,
                              mode == File::Mode::Create ? CREATE_NEW : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
        return file != nullptr;
    });
    return file;
}

fs::path full_path(const fs::path& path) {
    return text_from([&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
}

bool is_on_a_share(const fs::path& path) { return path.native().find_first_not_of(LR"(\/)") == 2; }

/// A drive or a share. The path must be a full one.
bool is_root(const fs::path& full) {
    return is_on_a_share(full) ? std::ranges::count(full.native(), L'\\') <= 3 : !full.has_relative_path();
}

/// Windows 10 can replace a file that is open, on NTFS.
bool rename_over_open_file(const fs::path& from, const fs::path& to) {
    constexpr auto file_rename_info_ex = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD replace_with_posix_semantics = 3;
    const Handle file = owned(CreateFileW(from.c_str(), DELETE, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
    const std::wstring name = full_path(to).native();
    const std::size_t name_bytes = name.size() * sizeof(wchar_t);
    std::vector<char> request(sizeof(FILE_RENAME_INFO) + name_bytes);
    std::memcpy(request.data(), &replace_with_posix_semantics, sizeof(DWORD));
    reinterpret_cast<FILE_RENAME_INFO*>(request.data())->FileNameLength = static_cast<DWORD>(name_bytes);
    std::memcpy(request.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), name_bytes);
    return file && SetFileInformationByHandle(file.get(), file_rename_info_ex, request.data(),
                                              static_cast<DWORD>(request.size())) != 0;
}

}  // namespace

File::File(const fs::path& path, Mode mode) : handle_(as_number(open_file(path, mode))) {}

File::~File() { CloseHandle(as_handle(handle_)); }

std::size_t File::read(std::span<char> bytes) const {
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
    if (ReadFile(as_handle(handle_), bytes.data(), wanted, &count, nullptr) == 0 &&
        GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF)
        fail();
    return count;
}

void File::write(std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        if (WriteFile(as_handle(handle_), bytes.data(), wanted, &count, nullptr) == 0) fail();
    }
}

void File::seek(std::uint64_t offset) const {
    const LARGE_INTEGER place{.QuadPart = static_cast<LONGLONG>(offset)};
    if (SetFilePointerEx(as_handle(handle_), place, nullptr, FILE_BEGIN) == 0) fail();
}

void File::resize(std::uint64_t size) const {
    FILE_END_OF_FILE_INFO end{{.QuadPart = static_cast<LONGLONG>(size)}};
    if (SetFileInformationByHandle(as_handle(handle_), FileEndOfFileInfo, &end, sizeof end) == 0) fail();
}

void File::sync() const {
    if (FlushFileBuffers(as_handle(handle_)) == 0) fail();
}

// MinGW's std::filesystem knows neither links nor \\server\share.
fs::path real_path(const fs::path& path) {
    refuse_reserved(path);
    const fs::path full = full_path(path);
    if (full.empty()) fail();
    const Handle file =
        owned(CreateFileW(full.c_str(), 0, share_all, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!file && is_root(full)) fail(ERROR_INVALID_DRIVE);
    if (!file) return full.has_filename() ? real_path(full.parent_path()) / full.filename() : full;
    const std::wstring name =
        text_from([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    if (name.starts_with(LR"(\\?\UNC\)")) return L'\\' + name.substr(7);
    return name.starts_with(LR"(\\?\)") ? fs::path(name.substr(4)) : full;
}

fs::path whole_path(const fs::path& path) { return full_path(path); }

fs::path seen_from(const fs::path& folder, const fs::path& path) { return is_on_a_share(path) ? path : folder / path; }

bool is_stream(const fs::path& path) {
    return _wcsicmp(path.c_str(), L"NUL") == 0 || path.native().starts_with(LR"(\\.\pipe\)");
}

bool is_read_only(const fs::path& path) { return has_attribute(path, FILE_ATTRIBUTE_READONLY); }

void rename(const fs::path& from, const fs::path& to) {
    refuse_reserved(to);
    patiently(3000, [&] {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return true;
        const DWORD error = GetLastError();
        if (error == ERROR_ACCESS_DENIED && rename_over_open_file(from, to)) return true;
        // Nor will Windows move a folder that has an open file in it.
        const bool may_be_in_use = has_attribute(to, any_attribute) || has_attribute(from, FILE_ATTRIBUTE_DIRECTORY);
        SetLastError(error == ERROR_ACCESS_DENIED && may_be_in_use ? ERROR_SHARING_VIOLATION : error);
        return false;
    });
}

bool rename_to_unused(const fs::path& from, const fs::path& to) {
    refuse_reserved(to);
    bool renamed = false;
    patiently(3000, [&] {
        renamed = MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_WRITE_THROUGH) != 0;
        return renamed || GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_FILE_EXISTS;
    });
    return renamed;
}

bool exchange(const fs::path& /*one*/, const fs::path& /*other*/) { return false; }

void remove_tree(const fs::path& path) noexcept {
    const bool is_folder = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
    if (is_folder && !has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
        std::error_code error;
        for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error))
            remove_tree(entry->path());
    }
    if (is_read_only(path)) SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    if (is_folder) RemoveDirectoryW(path.c_str());
    else DeleteFileW(path.c_str());
}

}  // namespace whipcrack::platform
